/** The definition at the cursor, as the drawing and the form show and change it. */
import { create } from 'zustand';
import { writtenIn } from '../../../core/content/authoring/written';
import { entriesIn, type Catalog, type Entry } from '../../../core/content/catalog';
import type { Definition } from '../../../core/content/definitions/kinds';
import { partAt, type Path, type Subject } from '../../../core/content/edits/parts';
import { subjectOf } from '../../../core/content/edits/subject';
import type { Underneath } from '../../../core/content/edits/underneath';
import type { Space } from '../../../core/content/fields/declare';
import { scopeOf, type Scope } from '../../../core/content/scope';
import { newElement } from '../../../core/xml/edit';
import { attributeOf, type XmlElement } from '../../../core/xml/tree';
import { api, bodyOf } from '../../api';
import { attempt } from '../../app-store';
import { editDefinition } from '../editing';
import { dispatch, useWorkshop, type WorkshopState } from '../store';

export interface Opened {
  space: Space;
  key: string;
  subject: Subject & { value: Definition };
  /** For another mod's definition, an empty patch over it. */
  element: XmlElement;
  isPatch: boolean;
  isReadOnly: boolean;
  /** False while the file is not well-formed. */
  isEditable: boolean;
  catalog: Catalog;
  scope: Scope;
}

export const useOpened = create<{ opened?: Opened }>(() => ({}));

/** The host's last answer, and what it is about. */
let known: Underneath & { ground?: string } = {};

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

function openedIn(state: WorkshopState): Opened | undefined {
  const { definition, catalog, isReadOnly, isWellFormed } = state;
  if (!definition) return undefined;
  // What is shown stays for the moment that the host takes, or the panes would flicker.
  if (isWaiting(state)) return useOpened.getState().opened;
  const { space, key } = definition;
  const element = isReadOnly ? newElement(definition.element.name, { id: key }) : definition.element;
  const under = isReadOnly ? known.final : groundOf(state) ? known.under : undefined;
  const scope = scopeIn(state);
  const subject = subjectOf(element, under, catalog, scope);
  const isPatch = isReadOnly || definition.isPatch;
  return {
    space,
    key,
    subject,
    element,
    isPatch,
    isReadOnly,
    isEditable: isWellFormed,
    catalog,
    scope,
  };
}

let lastAsked = 0;

async function askUnderneath(state: WorkshopState): Promise<void> {
  const { definition, document, catalog, mod, isReadOnly } = state;
  if (!definition || !document || !mod) return;
  const { space, key, isPatch, element } = definition;
  const { id } = mod.manifest;
  const nth = writtenIn(document, catalog, id)
    .filter((each) => each.space === space && each.key === key && each.isPatch === isPatch)
    .findIndex((each) => each.element === element);
  const place = isReadOnly ? undefined : { file: document.file, isPatch, nth };
  const asked = ++lastAsked;
  const answer = await bodyOf(api.workshop.underneath.$post({ json: { mod: id, space, key, place } }));
  // An id that has just been typed is unknown until the next check.
  if (asked !== lastAsked || (!('final' in answer) && groundOf(state) === known.ground)) return;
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

useWorkshop.subscribe(follow);
follow(useWorkshop.getState());

/** Changes the definition, or the user's patch of another mod's, as one step to undo. */
export function edit(change: (subject: Subject, element: XmlElement) => XmlElement, label: string): void {
  if (isWaiting(useWorkshop.getState())) return;
  const under = groundOf(useWorkshop.getState()) ? known.under : undefined;
  editDefinition((element) => {
    const state = useWorkshop.getState();
    return change(subjectOf(element, under, state.catalog, scopeIn(state)), element);
  }, label);
}

/** Puts the text's cursor on an element. One that is only inherited has no line, so its definition's is shown. */
export function reveal(path: Path): void {
  const { opened } = useOpened.getState();
  const { definition, isWellFormed } = useWorkshop.getState();
  if (!opened || !definition || !isWellFormed) return;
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
