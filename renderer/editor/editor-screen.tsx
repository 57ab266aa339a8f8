import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { titleOf } from '../../core/scenario/scenario';
import { fileNameOf } from '../files/paths';
import { CommandButton } from '../ui/command-button';
import { TopBar } from '../ui/top-bar';
import { BottomPanel } from './bottom-panel';
import { CatalogPanel } from './catalog-panel';
import { EditorTable } from './editor-table';
import { FactionsPanel } from './factions-panel';
import { Inspector } from './inspector';
import { sceneOf } from './scene';
import { isUnsaved, useEditor } from './store';

function Title(): ReactNode {
  const title = useEditor((state) => titleOf(sceneOf(state).view.scenario));
  const file = useEditor((state) => state.file);
  const unsaved = useEditor(isUnsaved);
  return (
    <h1 className="title" title={file}>
      {title}{' '}
      <span className="faint">
        {[file && fileNameOf(file), unsaved && 'unsaved changes'].filter(Boolean).join(' · ')}
      </span>
    </h1>
  );
}

const FIXED = 'preserve-pixel-size';

export function EditorScreen(): ReactNode {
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
        <Title />
        <CommandButton id="play" className="primary">
          Play
        </CommandButton>
      </TopBar>
      <main className="grow">
        <Group>
          <Panel className="side" defaultSize={264} minSize={200} maxSize={480} groupResizeBehavior={FIXED}>
            <FactionsPanel />
            <CatalogPanel />
          </Panel>
          <Separator className="splitter" aria-label="Width of the catalog" />
          <Panel minSize={300}>
            <Group orientation="vertical">
              <Panel minSize={200}>
                <EditorTable />
              </Panel>
              <Separator className="splitter" aria-label="Height of the problems" />
              <Panel className="side" defaultSize={132} minSize={40} groupResizeBehavior={FIXED}>
                <BottomPanel />
              </Panel>
            </Group>
          </Panel>
          <Separator className="splitter" aria-label="Width of the inspector" />
          <Panel className="side" defaultSize={272} minSize={220} maxSize={480} groupResizeBehavior={FIXED}>
            <Inspector />
          </Panel>
        </Group>
      </main>
    </div>
  );
}
