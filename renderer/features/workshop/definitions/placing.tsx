import { FileCode, FilePlus, PencilRuler } from 'lucide-react';
import type { ReactNode } from 'react';
import { newScenario } from '../../../../core/scenario/editing/edits';
import { useApp } from '../../../services/app-store';
import { ask } from '../../../ui/dialog';
import { openFile } from '../../../services/files/open';
import { fileNameOf, modHolding } from '../../../services/files/paths';
import { LongList } from '../../../ui/long-list';
import { Modal } from '../../../ui/modal';
import { mayReplaceScenario, scenarioEditor } from '../../../services/scenario/editor';
import { useOpenScenario } from '../../../services/scenario/open-scenario';
import { saveAll } from '../saving/writing';
import { useWorkshop } from '../store';

/** Puts a scenario on the editor's table, and says whether it did. */
type Opening = () => Promise<boolean>;

function chooseScenario(): Promise<Opening | undefined> {
  const { mod } = useWorkshop.getState();
  const { inUse, file: onTable } = useOpenScenario.getState();
  const own = useApp
    .getState()
    .library.scenarios.filter(({ file }) => mod && modHolding([mod], file) && file !== onTable);
  const rows = [
    ...(inUse
      ? [
          {
            Icon: PencilRuler,
            name: 'The scenario on your table',
            file: onTable,
            open: () => Promise.resolve(true),
          },
        ]
      : []),
    ...own.map(({ name, file }) => ({ Icon: FileCode, name, file, open: () => openFile(file) })),
    {
      Icon: FilePlus,
      name: 'A new scenario',
      file: undefined,
      open: async () => (await mayReplaceScenario()) && scenarioEditor.get().putOnTable(newScenario()),
    },
  ];
  return ask<Opening>((answer): ReactNode => (
    <Modal title="Place in a scenario" className="place-dialog" onCancel={() => answer()}>
      <LongList label="Scenarios" items={rows} rowHeight={32}>
        {({ Icon, name, file = '', open }) => (
          <button className="row" onClick={() => answer(open)}>
            <Icon /> <strong>{name}</strong> <span className="faint end">{fileNameOf(file)}</span>
          </button>
        )}
      </LongList>
      <footer>
        <button onClick={() => answer()}>Cancel</button>
      </footer>
    </Modal>
  ));
}

/** Adds one unit of the type at the cursor to a scenario that the user chooses, and shows it in the editor. */
export async function placeInScenario(): Promise<void> {
  const { definition, mod } = useWorkshop.getState();
  if (!definition || !mod) return;
  await saveAll();
  const open = await chooseScenario();
  if (!(await open?.())) return;
  await scenarioEditor.get().placeUnit(definition.key, mod.manifest.id);
}
