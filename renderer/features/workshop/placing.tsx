import { FileCode, FilePlus, PencilRuler } from 'lucide-react';
import type { ReactNode } from 'react';
import { entriesIn } from '../../../core/content/catalog';
import { geometryOf } from '../../../core/content/geometry';
import { newScenario } from '../../../core/scenario/editing/edits';
import { show, useApp } from '../../services/app-store';
import { ask } from '../../ui/dialog';
import { notify } from '../../ui/notices';
import { loadNow, placingFaction } from '../editor/edits/placing';
import { sceneNow, showEverything, useEditor } from '../editor/store';
import { useTools } from '../editor/tools';
import { mayReplaceScenario, openFile, putOnTable } from '../../services/files/open';
import { fileNameOf, modHolding } from '../../services/files/paths';
import { adoptLibrary, fetchLibrary, needsOf } from '../../services/catalog/library';
import { LongList } from '../../ui/long-list';
import { Modal } from '../../ui/modal';
import { saveAll } from './saving';
import { useWorkshop } from './store';

/** Puts a scenario on the editor's table, and says whether it did. */
type Opening = () => Promise<boolean>;

const GAP_METRES = 60;
const LONE_X = -600;

function chooseScenario(): Promise<Opening | undefined> {
  const { mod } = useWorkshop.getState();
  const { inUse, file: onTable } = useEditor.getState();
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
      open: async () => (await mayReplaceScenario()) && putOnTable(newScenario()),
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

/** Below the faction's first unit, in the first gap that is large enough. */
function freeSpot(radius: number): { x: number; y: number } {
  const { bodies } = sceneNow();
  const faction = placingFaction(useEditor.getState())?.id;
  const first = bodies.find(({ part: { value } }) => value.tag === 'unit' && value.faction === faction);
  const spot = { x: first?.x ?? LONE_X, y: first?.y ?? 0 };
  for (const body of bodies.toSorted((a, b) => a.y - a.radius - (b.y - b.radius))) {
    const reach = body.radius + radius + GAP_METRES;
    if (Math.abs(body.x - spot.x) < reach && Math.abs(body.y - spot.y) < reach) spot.y = body.y + reach;
  }
  return spot;
}

/** Adds one unit of the type at the cursor to a scenario that the user chooses, and shows it in the editor. */
export async function placeInScenario(): Promise<void> {
  const { definition, mod } = useWorkshop.getState();
  if (!definition || !mod) return;
  await saveAll();
  const open = await chooseScenario();
  if (!(await open?.())) return;
  // The mod may be switched off, and then only a scenario that requires it loads it.
  const needs = needsOf(useEditor.getState());
  const library = await fetchLibrary({ ...needs, requires: `${needs.requires} ${mod.manifest.id}` });
  const entry = entriesIn(library.catalog, 'ship').get(definition.key);
  if (!entry?.value) throw new Error(`${definition.key} cannot be placed until its errors are mended.`);
  adoptLibrary(library);
  useTools.setState({ stamp: undefined, formation: undefined });
  useEditor.setState({ armed: entry });
  const load = loadNow();
  load?.putAt(load.poseAt(freeSpot(geometryOf(entry.value).radius)), 1);
  useEditor.setState({ armed: undefined });
  show('editor');
  showEverything();
  notify(`Placed ${load?.name}.`);
}
