import { useEffect, useState, type ReactNode } from 'react';
import { Group, Panel, Separator, usePanelRef, type PanelProps } from 'react-resizable-panels';
import { titleOf } from '../../../core/scenario/elements/scenario';
import { fileNameOf } from '../../services/files/paths';
import { Boundary } from '../../ui/boundary';
import { CommandButton } from '../../services/commands/command-button';
import { TopBar } from '../../services/commands/top-bar';
import { useUnsaved } from '../../services/unsaved';
import { BottomPanel } from './panels/bottom-panel';
import { EditorTable } from './table/editor-table';
import { FactionsPanel } from './panels/factions-panel';
import { Inspector } from './inspector/inspector';
import { LeftPanel } from './panels/left-panel';
import { Minimap } from './table/minimap';
import { sceneOf } from './scene';
import { useEditor } from './store';
import { openTableMenu } from './table/table-menu';

function Title(): ReactNode {
  const title = useEditor((state) => titleOf(sceneOf(state).view.scenario));
  const file = useEditor((state) => state.file);
  const unsaved = useUnsaved((names) => names.editor);
  return (
    <h1 className="title scenario-title" title={file}>
      <span className="path">
        {title} {file && <span className="faint">{fileNameOf(file)}</span>}
      </span>{' '}
      {unsaved && <span className="faint">{file && '· '}unsaved changes</span>}
    </h1>
  );
}

/** In pixels. They outlive the screen, which every battle replaces. */
const sizes = { left: 264, bottom: 132, right: 272 };

/** A panel beside the table, which keeps the size that it was given. */
function SidePanel({ side, ...props }: { side: keyof typeof sizes } & PanelProps): ReactNode {
  const [size] = useState(sizes[side]);
  return (
    <Panel
      {...props}
      className="side"
      defaultSize={size}
      groupResizeBehavior="preserve-pixel-size"
      onResize={({ inPixels }) => (sizes[side] = inPixels || sizes[side])}
    />
  );
}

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
        <CommandButton id="new" repeats={false} />
        <CommandButton id="open" repeats={false} />
        <CommandButton id="save" repeats={false} />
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
          <SidePanel side="left" minSize={200} maxSize={480}>
            <Boundary name="The list of factions">
              <FactionsPanel />
            </Boundary>
            <LeftPanel />
          </SidePanel>
          <Separator className="splitter" aria-label="Width of the catalog" />
          <Panel minSize={300}>
            <Group orientation="vertical">
              <Panel className="table-frame" minSize={200} onContextMenuCapture={openTableMenu}>
                <Boundary name="The table">
                  <EditorTable />
                </Boundary>
              </Panel>
              <Separator className="splitter" aria-label="Height of the problems" />
              <SidePanel side="bottom" panelRef={bottom} minSize={40}>
                <Boundary name="This panel">
                  <BottomPanel />
                </Boundary>
              </SidePanel>
            </Group>
          </Panel>
          <Separator className="splitter" aria-label="Width of the inspector" />
          <SidePanel side="right" minSize={220} maxSize={480}>
            <Boundary name="The inspector">
              <Inspector />
            </Boundary>
            <Boundary name="The minimap">
              <Minimap />
            </Boundary>
          </SidePanel>
        </Group>
      </main>
    </div>
  );
}
