import { entriesIn } from '../../../core/content/catalog';
import { requiredMods } from '../../../core/scenario/view';
import type { Library, LibraryUpdate } from '../../../host/routes/library';
import { api, bodyOf } from '../api';
import { useApp } from '../app-store';
import { attempt } from '../../ui/notices';
import { useEditor, type EditorState } from '../../features/editor/store';
import { sharingTurns } from '../sharing-turns';

/** What the host must know of a scenario to load its mods: its file, and the ids that it requires. */
interface Needs {
  scenario?: string;
  requires: string;
}

export function needsOf({ file, document }: Pick<EditorState, 'file' | 'document'>): Needs {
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

/** Makes a library the one that every screen shows. The armed type stays armed, even through a half-typed file. */
export function adoptLibrary(library: Library): void {
  const { catalog, home } = library;
  const { setting, armed } = useEditor.getState();
  useApp.setState({ library });
  if (setting.catalog === catalog && setting.home === home) return;
  const successor =
    armed && (entriesIn(catalog, armed.space).get(armed.key) ?? { ...armed, value: undefined });
  useEditor.setState({ setting: { catalog, home }, armed: successor });
}

async function catchUp(): Promise<void> {
  const needs = needsOf(useEditor.getState());
  const library = await fetchLibrary(needs);
  if (isSame(needs, needsOf(useEditor.getState()))) adoptLibrary(library);
  else await catchUp();
}

const refreshes = sharingTurns(catchUp);

/** Loads the mods again for the open scenario. */
export const refreshLibrary = refreshes.run;

/** Settles once every refresh that has been asked for is done. */
export const libraryCaughtUp = refreshes.caughtUp;

/** An edit, an undo or another file may change which mods the scenario needs. */
export function followNeeds(): void {
  useEditor.subscribe((state, before) => {
    const mayDiffer = state.document !== before.document || state.file !== before.file;
    if (mayDiffer && !isSame(needsOf(state), needsOf(before))) attempt(refreshLibrary);
  });
}
