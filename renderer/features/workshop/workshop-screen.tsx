import { Tabs } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import './workshop.css';
import { Boundary } from '../../ui/boundary';
import { DeckPane } from './deck/deck-pane';
import { DeckView } from './deck/deck-view';
import { FiguresTable } from './figures/definition-table';
import { FiguresPane } from './figures/figures-pane';
import { FileHeading } from './files/file-heading';
import { FilesPane } from './files/files-pane';
import { FormPane } from './form/form-pane';
import { HullPane } from './hull/hull-pane';
import { useWorkshop } from './store';
import { TextPane } from './text/text-pane';
import { TrialPane } from './trial/trial-pane';
import { Welcome } from './welcome';
import { WorkshopBar } from './workshop-bar';

const TABS = { Form: <FormPane />, Deck: <DeckPane />, Figures: <FiguresPane />, Test: <TrialPane /> };

function DefinitionPanes(): ReactNode {
  const [tab, setTab] = useState('Form');
  return (
    <Group orientation="vertical">
      <Panel className="side" defaultSize="46%" minSize={120}>
        <Boundary name="The drawing">{tab === 'Deck' ? <DeckView /> : <HullPane />}</Boundary>
      </Panel>
      <Separator className="splitter" aria-label="Height of the drawing" />
      <Panel className="side" minSize={120}>
        <Tabs.Root className="panel grow" value={tab} onValueChange={setTab}>
          <Tabs.List className="tabs">
            {Object.keys(TABS).map((name) => (
              <Tabs.Trigger key={name} value={name}>
                {name}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          {Object.entries(TABS).map(([name, pane]) => (
            <Tabs.Content key={name} value={name} className="tab" tabIndex={-1}>
              <Boundary name="This panel">{pane}</Boundary>
            </Tabs.Content>
          ))}
        </Tabs.Root>
      </Panel>
    </Group>
  );
}

function FileView(): ReactNode {
  const hasFile = useWorkshop((state) => state.file !== undefined);
  if (!hasFile) return <p className="empty fill">Choose a file, or add a definition.</p>;
  return (
    <Group>
      <Panel className="side" minSize={260}>
        <FileHeading />
        <Boundary name="The text">
          <TextPane />
        </Boundary>
      </Panel>
      <Separator className="splitter" aria-label="Width of the drawing" />
      <Panel defaultSize="42%" minSize={350}>
        <DefinitionPanes />
      </Panel>
    </Group>
  );
}

export function WorkshopScreen(): ReactNode {
  const hasMod = useWorkshop((state) => state.mod !== undefined);
  const view = useWorkshop((state) => state.view);
  if (!hasMod) return <Welcome />;
  return (
    <div className="screen workshop">
      <WorkshopBar />
      <main className="grow">
        <Group>
          <Panel
            className="side"
            defaultSize={220}
            minSize={160}
            maxSize={480}
            groupResizeBehavior="preserve-pixel-size"
          >
            <Boundary name="The list of files">
              <FilesPane />
            </Boundary>
          </Panel>
          <Separator className="splitter" aria-label="Width of the files" />
          <Panel className="side" minSize={612}>
            <Boundary name="This view">{view === 'table' ? <FiguresTable /> : <FileView />}</Boundary>
          </Panel>
        </Group>
      </main>
    </div>
  );
}
