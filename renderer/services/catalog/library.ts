import { requiredMods } from '../../../core/scenario/view';
import type { Library, LibraryUpdate } from '../../../host/routes/library';
import { api, bodyOf } from '../api';
import { useApp } from '../app-store';
import { attempt } from '../../ui/notices';
import { useOpenScenario, type OpenScenario } from '../scenario/open-scenario';
import { sharingTurns } from '../sharing-turns';

/** What the host must know of a scenario to load its mods: its file, and the ids that it requires. */
interface Needs {
  scenario?: string;
  requires: string;
}

export function needsOf({ file, document }: Pick<OpenScenario, 'file' | 'document'>): Needs {
  return { scenario: file, requires: requiredMods(document).join(' ') };
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The enabled mods, after those that a scenario needs. What is unchanged keeps its identity, and so its caches. */
export async function fetchLibrary(needs: Needs): Promise<Library> {
  const { serial, catalog: known } = useApp.getState().library;
  const query = { ...needs, since: String(serial) };
  const update = (await bodyOf(api.library.$get({ query }))) as LibraryUpdate;
  const { mods, active } = update.catalog;
  const entries = update.catalog.entries.map((each) =>
    typeof each === 'number' ? known.entries[each] : each,
  );
  const isUnchanged =
    entries.length === known.entries.length &&
    entries.every((entry, index) => entry === known.entries[index] || isSame(entry, known.entries[index])) &&
    isSame([mods, active], [known.mods, known.active]);
  return { ...update, catalog: isUnchanged ? known : { mods, active, entries } };
}

/** Makes a library the one that every screen shows. */
export function adoptLibrary(library: Library): void {
  useApp.setState({ library });
}

async function catchUp(): Promise<void> {
  const needs = needsOf(useOpenScenario.getState());
  const library = await fetchLibrary(needs);
  if (isSame(needs, needsOf(useOpenScenario.getState()))) adoptLibrary(library);
  else await catchUp();
}

const refreshes = sharingTurns(catchUp);

/** Loads the mods again for the open scenario. */
export const refreshLibrary = refreshes.run;

/** Settles once every refresh that has been asked for is done. */
export const libraryCaughtUp = refreshes.caughtUp;

/** An edit, an undo or another file may change which mods the scenario needs. */
export function followNeeds(): void {
  useOpenScenario.subscribe((state, before) => {
    const mayDiffer = state.document !== before.document || state.file !== before.file;
    if (mayDiffer && !isSame(needsOf(state), needsOf(before))) attempt(refreshLibrary);
  });
}
