import { withPatch, withRequirement } from '../../../../core/content/authoring/insert';
import { entriesIn, type Entry } from '../../../../core/content/catalog';
import { scopeOf } from '../../../../core/content/scope';
import { takingTurns } from '../../../../core/turns';
import { changeElements, newElement } from '../../../../core/xml/edit';
import { printXml, type XmlElement } from '../../../../core/xml/tree';
import { api, bodyOf } from '../../../services/api';
import { notify } from '../../../ui/notices';
import { fileNameOf } from '../../../services/files/paths';
import { matcher } from '../../../ui/search';
import { checkNow } from '../checking';
import { wordsOf } from '../files/file-rows';
import { whilePending } from '../saving/pending';
import {
  dispatch,
  editFile,
  modFolder,
  openAt,
  replaceText,
  sheetOf,
  staysOpen,
  useWorkshop,
} from '../store';
import { documentOf, layerAt, type Target } from './target';

/** Puts the cursor on an element of the open file. */
function goTo(element: XmlElement | undefined): void {
  if (element) dispatch({ selection: { anchor: element.offset ?? 0 }, scrollIntoView: true });
}

export async function openDefinition({
  file,
  space,
  key,
}: Pick<Entry, 'file' | 'space' | 'key'>): Promise<void> {
  await openAt(file);
  if (staysOpen(file)) goTo(layerAt({ space, key }, { file, isPatch: false, nth: -1 })?.element);
}

/** Shows a file at the definition that a search found, or where it was left, or else at its first hull. */
export function openFound(file: string, typed = ''): Promise<void> {
  const { catalog, sheets } = useWorkshop.getState();
  const own = catalog.entries.filter((entry) => entry.file === file);
  const matches = matcher(typed);
  const found = typed ? own.find((entry) => matches(wordsOf(entry))) : undefined;
  const entry = found ?? (sheets.has(file) ? undefined : own.find(({ space }) => space === 'ship'));
  return entry ? openDefinition(entry) : openAt(file);
}

/** Makes sure that the user's mod can refer to another. */
export async function requireMod(id: string): Promise<void> {
  const { mod, catalog, files } = useWorkshop.getState();
  if (!mod || scopeOf(catalog, mod.manifest.id).tiers.flat().includes(id)) return;
  const file =
    files.find((each) => each.toLowerCase().replace(/.mod\.xml$/, '') === mod.folder.toLowerCase()) ?? '';
  await editFile(file, (text) => withRequirement(file, text, id));
  notify(`Your mod now requires ${id}.`);
}

/** Finds the user's patch of a definition, and writes an empty one if there is none. */
async function withPlace(target: Target): Promise<Required<Target>> {
  const { space, key, place } = target;
  if (place) return { ...target, place };
  const entry = entriesIn(useWorkshop.getState().catalog, space).get(key);
  if (!entry) throw new Error(`${key} cannot be patched, because no loaded mod defines it.`);
  await requireMod(entry.mod);
  await checkNow();
  const { file } = await bodyOf(api.workshop.patch.$post({ json: { mod: modFolder(), space, key } }));
  await sheetOf(file);
  const patched = { ...target, place: { file, isPatch: true, nth: -1 } };
  if (layerAt(patched, patched.place)) return patched;
  await editFile(file, (text) => withPatch(file, text, newElement(target.tag, { id: key })));
  notify(`Your changes to ${entry.id} go into a patch in ${fileNameOf(file)}.`);
  return patched;
}

/** Goes from another mod's definition to what the user's mod says of it, unless the user has moved on. */
async function showOwn(target: Required<Target>): Promise<void> {
  const { file = '', isReadOnly, definition } = useWorkshop.getState();
  if (!isReadOnly || !staysOpen(file) || definition?.space !== target.space || definition.key !== target.key)
    return;
  await openAt(target.place.file, layerAt(target, target.place)?.element.offset);
}

type DefinitionChange = (element: XmlElement) => XmlElement;

function apply(target: Required<Target>, change: DefinitionChange, label?: string): void {
  const { file } = target.place;
  const found = layerAt(target, target.place);
  if (!found) {
    const cause = documentOf(file) ? `no longer has ${target.key}` : 'cannot be read as it stands';
    throw new Error(`Nothing was changed, because ${fileNameOf(file)} ${cause}.`);
  }
  const { document, element } = found;
  const changed = change(element);
  replaceText(printXml(changeElements(document, (each) => (each === element ? changed : each))), label, file);
}

const inTurn = takingTurns();
let waiting = 0;

/**
 * Changes a definition's element, as one step to undo. For another mod's definition, `change` is given the element
 * of the user's patch. The edit is made at once, unless it or an earlier one has to wait for a new patch.
 */
export async function editDefinition(
  target: Target,
  change: DefinitionChange,
  label?: string,
): Promise<void> {
  const { place } = target;
  const make = (placed: Required<Target>): Promise<void> => {
    apply(placed, change, label);
    return showOwn(placed);
  };
  if (place && waiting === 0) return make({ ...target, place });
  waiting++;
  await whilePending(inTurn(() => withPlace(target).then(make)).finally(() => waiting--));
}

/** Opens the user's patch of another mod's definition. */
export function openPatch(target: Target): Promise<void> {
  return editDefinition(target, (element) => element);
}
