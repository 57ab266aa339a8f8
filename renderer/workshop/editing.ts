import { withPatch, withRequirement } from '../../core/content/authoring/insert';
import { writtenIn, type Written } from '../../core/content/authoring/written';
import { entriesIn, type Entry } from '../../core/content/catalog';
import { scopeOf } from '../../core/content/scope';
import { changeElements, newElement } from '../../core/xml/edit';
import { printXml, type XmlDocument, type XmlElement } from '../../core/xml/tree';
import { api, bodyOf } from '../api';
import { attempt, notify } from '../app-store';
import { fileNameOf, modHolding } from '../files/paths';
import { matcher } from '../ui/search';
import { checkNow } from './checking';
import { wordsOf } from './file-rows';
import { dispatch, editFile, modFolder, openAt, replaceText, useWorkshop } from './store';

/** Puts the cursor on the last element of the open file that passes a test. Returns whether there is one. */
function goTo(isWanted: (written: Written) => boolean): boolean {
  const { document, catalog } = useWorkshop.getState();
  const mod = document && modHolding(catalog.mods, document.file)?.manifest.id;
  const found = mod ? writtenIn(document, catalog, mod).findLast(isWanted) : undefined;
  if (found) dispatch({ selection: { anchor: found.element.offset ?? 0 }, scrollIntoView: true });
  return found !== undefined;
}

export async function openDefinition({
  file,
  space,
  key,
}: Pick<Entry, 'file' | 'space' | 'key'>): Promise<void> {
  await openAt(file);
  goTo((each) => each.space === space && each.key === key && !each.isPatch);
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

/** Opens the user's patch of the definition at the cursor, and writes an empty one if there is none. */
export async function openPatch(): Promise<void> {
  const { definition, catalog } = useWorkshop.getState();
  const entry = definition && entriesIn(catalog, definition.space).get(definition.key);
  if (!entry) throw new Error('Put the cursor in the definition that you want to change.');
  const { space, key } = entry;
  await requireMod(entry.mod);
  await checkNow();
  const { file } = await bodyOf(api.workshop.patch.$post({ json: { mod: modFolder(), space, key } }));
  await openAt(file);
  const isThePatch = (each: Written): boolean => each.isPatch && each.space === space && each.key === key;
  if (goTo(isThePatch)) return;
  await editFile(file, (text) => withPatch(file, text, newElement(definition.element.name, { id: key })));
  goTo(isThePatch);
  notify(`Your changes to ${entry.id} go into a patch in ${fileNameOf(file)}.`);
}

type DefinitionChange = (element: XmlElement, document: XmlDocument) => XmlElement;

function apply(change: DefinitionChange, label?: string): void {
  const { document, definition, isWellFormed } = useWorkshop.getState();
  if (!document || !definition) return;
  if (!isWellFormed) throw new Error('Mend the XML first: it cannot be read as it stands.');
  const { element } = definition;
  const changed = change(element, document);
  replaceText(printXml(changeElements(document, (each) => (each === element ? changed : each))), label);
}

let patching: Promise<void> | undefined;

/**
 * Changes the element of the definition at the cursor, as one step to undo. For another mod's
 * definition, the user's patch of it is opened first, and `change` is given the patch's element.
 */
export function editDefinition(change: DefinitionChange, label?: string): void {
  if (useWorkshop.getState().isReadOnly) patching ??= openPatch().finally(() => (patching = undefined));
  attempt(() => (patching ? patching.then(() => apply(change, label)) : apply(change, label)));
}
