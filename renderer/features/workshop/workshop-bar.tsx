import { redoDepth, undoDepth } from '@codemirror/commands';
import { ArrowLeft, FlaskConical, MapPin, Plus, Redo2, Share2, Table2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { displayName } from '../../../core/content/definitions/common';
import { armedDesigns, keyOfDesign } from '../../../core/lab/designs';
import { attempt } from '../../ui/notices';
import { busyWith } from '../../ui/busy';
import { balanceLab } from '../../services/lab';
import { modManager } from '../../services/mods';
import { CommandButton } from '../../services/commands/command-button';
import { IconButton } from '../../ui/icon-button';
import { TopBar } from '../../services/commands/top-bar';
import { useUnsaved } from '../../services/unsaved';
import { askToAdd } from './definitions/add-dialog';
import { placeInScenario } from './definitions/placing';
import { saveAll } from './saving/writing';
import { putModAway } from './open-mod';
import { hasHistory, openAt, redoInFile, undoInFile, update, useWorkshop } from './store';

function SaveState(): ReactNode {
  const unsaved = useUnsaved((names) => names.workshop);
  const troubled = useWorkshop(({ sheets }) => [...sheets].find(([, { trouble }]) => trouble)?.[0]);
  if (!troubled || !unsaved) return <span className="faint save-state">{unsaved ? 'Saving…' : 'Saved'}</span>;
  return (
    <button className="quiet error-text" onClick={() => attempt(() => openAt(troubled))}>
      Not saved
    </button>
  );
}

/** Opens the lab, with the ship or fit at the cursor chosen there if it can fight. */
async function study(): Promise<void> {
  await saveAll();
  const { catalog, definition } = useWorkshop.getState();
  const key = definition?.space === 'ship' || definition?.space === 'fit' ? definition.key : undefined;
  balanceLab
    .get()
    .studyShip(armedDesigns(catalog).some((design) => keyOfDesign(design) === key) ? key : undefined);
}

export function WorkshopBar(): ReactNode {
  const mod = useWorkshop((state) => state.mod);
  const isTable = useWorkshop((state) => state.view === 'table');
  const canUndo = useWorkshop((now) => hasHistory(now) && undoDepth(now.state) > 0);
  const canRedo = useWorkshop((now) => hasHistory(now) && redoDepth(now.state) > 0);
  const canPlace = useWorkshop(
    ({ definition }) =>
      (definition?.space === 'ship' || definition?.space === 'fit') && definition.value !== undefined,
  );
  return (
    <TopBar>
      <span className="divider" />
      <button className="quiet" title="Your mods" onClick={() => attempt(putModAway)}>
        <ArrowLeft /> <span className="wide-only">Your mods</span>
      </button>
      <IconButton icon={Undo2} label="Undo" data-repeats disabled={!canUndo} onClick={undoInFile} />
      <IconButton icon={Redo2} label="Redo" data-repeats disabled={!canRedo} onClick={redoInFile} />
      <h1 className="title">{mod && displayName(mod.manifest)}</h1>
      <SaveState />
      <button
        className="quiet"
        title="Table"
        aria-pressed={isTable}
        onClick={() =>
          isTable
            ? update({ view: 'file' })
            : attempt(() => busyWith('Working out the figures', () => update({ view: 'table' })))
        }
      >
        <Table2 /> <span className="wide-only">Table</span>
      </button>
      <button
        disabled={!canPlace}
        title="Adds the ship, station, base or fit at the cursor to a scenario"
        onClick={() => attempt(placeInScenario)}
      >
        <MapPin /> <span className="wide-only">Place in a scenario…</span>
      </button>
      <button className="primary" onClick={() => attempt(askToAdd)}>
        <Plus /> Add…
      </button>
      <IconButton icon={FlaskConical} label="Study in the balance lab" onClick={() => attempt(study)} />
      <IconButton
        icon={Share2}
        label="Pack to share"
        onClick={() => attempt(() => mod && modManager.get().packToShare(mod))}
      />
      <CommandButton id="mods" className="quiet">
        Mods
      </CommandButton>
    </TopBar>
  );
}
