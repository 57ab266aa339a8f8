import { TriangleAlert } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Group, Panel, Separator, usePanelRef } from 'react-resizable-panels';
import { titleOf } from '../../core/scenario/scenario';
import { attempt } from '../app-store';
import { followDisk } from '../files/follow-disk';
import { fileNameOf } from '../files/paths';
import { Boundary } from '../ui/boundary';
import { CommandButton } from '../ui/command-button';
import { TopBar } from '../ui/top-bar';
import { useUnsaved } from '../unsaved';
import { BottomPanel } from './bottom-panel';
import { EditorTable } from './editor-table';
import { FactionsPanel } from './factions-panel';
import { Inspector } from './inspector';
import { LeftPanel } from './left-panel';
import { Minimap } from './minimap';
import { sceneOf } from './scene';
import { useEditor } from './store';
import { openTableMenu } from './table-menu';

function Title(): ReactNode {
  const title = useEditor((state) => titleOf(sceneOf(state).view.scenario));
  const file = useEditor((state) => state.file);
  const unsaved = useUnsaved((names) => names.editor);
  return (
    <h1 className="title" title={file}>
      {title}{' '}
      <span className="faint">
        {[file && fileNameOf(file), unsaved && 'unsaved changes'].filter(Boolean).join(' · ')}
      </span>
    </h1>
  );
}

function Rift(): ReactNode {
  const rift = useEditor((state) => state.rift);
  return (
    rift && (
      <div className="notice rift" role="alert">
        <TriangleAlert className="warning-text" />
        <span>{rift.text}</span>
        {rift.canLoad && (
          <button
            title="Undo brings your changes back"
            onClick={() => attempt(() => followDisk({ overEdits: true }))}
          >
            Load the file
          </button>
        )}
      </div>
    )
  );
}

const FIXED = 'preserve-pixel-size';

/** The least height, in pixels, that the bottom panel takes when the triggers are opened. */
const LOGIC_HEIGHT = 210;

export function EditorScreen(): ReactNode {
  const bottom = usePanelRef();
  useEffect(
    () =>
      useEditor.subscribe(({ panel }, before) => {
        const isCramped = (): boolean => (bottom.current?.getSize().inPixels ?? 0) < LOGIC_HEIGHT;
        if (panel === 'logic' && before.panel !== 'logic' && isCramped())
          bottom.current?.resize(LOGIC_HEIGHT);
      }),
    [bottom],
  );
  return (
    <div className="screen">
      <TopBar>
        <span className="divider" />
        <CommandButton id="new" />
        <CommandButton id="open" />
        <CommandButton id="save" />
        <span className="divider" />
        <CommandButton id="undo" />
        <CommandButton id="redo" />
        <Boundary name="The title">
          <Title />
        </Boundary>
        <CommandButton id="palette" />
        <CommandButton id="shortcuts" />
        <CommandButton id="workshop" />
        <CommandButton id="balance" />
        <CommandButton id="mods" className="quiet">
          Mods
        </CommandButton>
        <CommandButton id="play" className="primary">
          Play
        </CommandButton>
      </TopBar>
      <main className="grow">
        <Group>
          <Panel className="side" defaultSize={264} minSize={200} maxSize={480} groupResizeBehavior={FIXED}>
            <Boundary name="The list of factions">
              <FactionsPanel />
            </Boundary>
            <LeftPanel />
          </Panel>
          <Separator className="splitter" aria-label="Width of the catalog" />
          <Panel minSize={300}>
            <Group orientation="vertical">
              <Panel className="table-frame" minSize={200} onContextMenuCapture={openTableMenu}>
                <Boundary name="The table">
                  <EditorTable />
                </Boundary>
                <Rift />
              </Panel>
              <Separator className="splitter" aria-label="Height of the problems" />
              <Panel
                className="side"
                panelRef={bottom}
                defaultSize={132}
                minSize={40}
                groupResizeBehavior={FIXED}
              >
                <Boundary name="This panel">
                  <BottomPanel />
                </Boundary>
              </Panel>
            </Group>
          </Panel>
          <Separator className="splitter" aria-label="Width of the inspector" />
          <Panel className="side" defaultSize={272} minSize={220} maxSize={480} groupResizeBehavior={FIXED}>
            <Boundary name="The inspector">
              <Inspector />
            </Boundary>
            <Boundary name="The minimap">
              <Minimap />
            </Boundary>
          </Panel>
        </Group>
      </main>
    </div>
  );
}
