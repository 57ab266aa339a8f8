/** The definition at the cursor, as the drawing and the form show and change it. */
import { create } from 'zustand';
import { entriesIn, type Catalog, type Entry } from '../../../../core/content/catalog';
import type { Definition } from '../../../../core/content/definitions/kinds';
import { partAt, type Path, type EditedDefinition } from '../../../../core/content/edits/parts';
import { editedDefinitionOf } from '../../../../core/content/edits/subject';
import type { LayerPlace, Underneath } from '../../../../core/content/edits/underneath';
import type { Space } from '../../../../core/content/fields/declare';
import { scopeOf, type Scope } from '../../../../core/content/scope';
import { newElement } from '../../../../core/xml/edit';
import { attributeOf, type XmlElement } from '../../../../core/xml/tree';
import { api, bodyOf } from '../../../services/api';
import { attempt } from '../../../ui/notices';
import { editDefinition } from '../definitions/editing';
import { dispatch, sheetOf, useWorkshop, type WorkshopState } from '../store';
import { layerAt, layersIn, type Target } from '../definitions/target';

export interface Opened extends Target {
  subject: EditedDefinition & { value: Definition };
  /** For another mod's definition, the user's patch or replacement of it, or else an empty patch. */
  element: XmlElement;
  /** The mods that patch it further, which `subject` leaves out. */
  laterMods: string[];
  isPatch: boolean;
  isReadOnly: boolean;
  /** False while the file is not well-formed. */
  isEditable: boolean;
  catalog: Catalog;
  scope: Scope;
}

export const useOpened = create<{ opened?: Opened }>(() => ({}));

/** The host's last answer, and what it is about. */
let known: Partial<Underneath> & { ground?: string } = {};

/** Names what the definition lies on. It stays the same while the definition's own id is typed. */
function groundOf({ definition, isReadOnly }: WorkshopState): string | undefined {
  if (!definition) return undefined;
  if (isReadOnly || definition.isPatch) return `${definition.space} patches ${definition.key}`;
  const parent = attributeOf(definition.element, 'extends');
  return parent && `${definition.space} extends ${parent.value}`;
}

function isWaiting(state: WorkshopState): boolean {
  const ground = groundOf(state);
  return ground !== undefined && ground !== known.ground;
}

function scopeIn({ catalog, mod, definition, isReadOnly }: WorkshopState): Scope {
  return scopeOf(catalog, mod?.manifest.id ?? '', isReadOnly ? definition?.key.split(':', 1) : []);
}

/** Where the definition at the cursor is written, if that is in the user's mod. */
function placeAtCursor({ definition, document, isReadOnly }: WorkshopState): LayerPlace | undefined {
  if (!definition || !document || isReadOnly) return undefined;
  const { isPatch, element } = definition;
  return { file: document.file, isPatch, nth: layersIn(document, definition, isPatch).indexOf(element) };
}

function openedIn(state: WorkshopState): Opened | undefined {
  const { definition, catalog, isReadOnly, isWellFormed } = state;
  if (!definition) return undefined;
  // What is shown stays for the moment that the host takes, or the panes would flicker.
  if (isWaiting(state)) return useOpened.getState().opened;
  const { space, key } = definition;
  const tag = definition.element.name;
  const own = isReadOnly ? layerAt(definition, known.place)?.element : definition.element;
  const place = isReadOnly ? own && known.place : placeAtCursor(state);
  const element = own ?? newElement(tag, { id: key });
  const isPatch = place?.isPatch ?? true;
  const scope = scopeIn(state);
  return {
    space,
    key,
    tag,
    place,
    subject: editedDefinitionOf(element, groundOf(state) ? known.under : undefined, catalog, scope),
    element,
    laterMods: (isPatch || isReadOnly ? known.laterMods : undefined) ?? [],
    isPatch,
    isReadOnly,
    isEditable: isWellFormed,
    catalog,
    scope,
  };
}

let lastAsked = 0;

async function askUnderneath(state: WorkshopState): Promise<void> {
  const { definition, mod } = state;
  if (!definition || !mod) return;
  const json = {
    mod: mod.manifest.id,
    space: definition.space,
    key: definition.key,
    place: placeAtCursor(state),
  };
  const asked = ++lastAsked;
  const answer = await bodyOf(api.workshop.underneath.$post({ json }));
  if (answer?.place && !json.place) await sheetOf(answer.place.file);
  // An id that has just been typed is unknown until the next check.
  if (asked !== lastAsked || (!answer && groundOf(state) === known.ground)) return;
  known = { ...answer, ground: groundOf(state) };
  useOpened.setState({ opened: openedIn(useWorkshop.getState()) });
}

function follow(state: WorkshopState, before?: WorkshopState): void {
  const isElsewhere = !before || state.file !== before.file || groundOf(state) !== groundOf(before);
  const isRelinked = state.catalog !== before?.catalog || state.problems !== before.problems;
  const hasMoved = state.document === before?.document && state.definition !== before?.definition;
  if ((isElsewhere || isRelinked || hasMoved) && groundOf(state)) attempt(() => askUnderneath(state));
  if (
    isElsewhere ||
    isRelinked ||
    state.definition !== before.definition ||
    state.isWellFormed !== before.isWellFormed
  )
    useOpened.setState({ opened: openedIn(state) });
}

export function followOpenDefinition(): void {
  useWorkshop.subscribe(follow);
  follow(useWorkshop.getState());
}

/**
 * Changes a definition, or the user's patch of another mod's, as one step to undo. `opened` is what the user had
 * before them when they began, whatever is shown by now.
 */
export function editOpened(
  opened: Opened,
  change: (subject: EditedDefinition, element: XmlElement) => XmlElement,
  label: string,
): void {
  const { subject, catalog, scope } = opened;
  attempt(() =>
    editDefinition(
      opened,
      (element) => change(editedDefinitionOf(element, subject.under, catalog, scope), element),
      label,
    ),
  );
}

/** Puts the text's cursor on an element. One that is only inherited has no line, so its definition's is shown. */
export function revealInText(path: Path): void {
  const { opened } = useOpened.getState();
  const { definition, isWellFormed } = useWorkshop.getState();
  if (!definition || opened?.key !== definition.key || !isWellFormed) return;
  const { offset = 0 } = partAt(opened.subject, definition.element, path).element ?? definition.element;
  dispatch({ selection: { anchor: offset }, scrollIntoView: true });
}

/** The definitions that the user's mod can use, in no order. */
export function usableEntries({ catalog, scope }: Opened, space: Space, withAbstract = false): Entry[] {
  const mods = new Set(scope.tiers.flat());
  return [...entriesIn(catalog, space).values()].filter(
    ({ mod, abstract }) => mods.has(mod) && (withAbstract || !abstract),
  );
}

/** Their keys, by id. */
export function usableIn(opened: Opened, space: Space, withAbstract = false): string[] {
  return usableEntries(opened, space, withAbstract)
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map(({ key }) => key);
}
