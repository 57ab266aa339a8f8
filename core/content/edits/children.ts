import { newElement, withValues, type Values } from '../../xml/edit';
import type { XmlElement } from '../../xml/tree';
import { specOf, type ChildSpec } from '../fields/spec';
import { setDefinitionValues, writeAsTyped } from './attributes';
import { withoutPostOf } from './deck-text';
import {
  childrenIn,
  declarationOf,
  fieldIn,
  hasIds,
  partAt,
  partsIn,
  wholeDefinition,
  writtenId,
  elementsInSlot,
  type DefinitionPart,
  type Path,
  type PathStep,
  type EditedDefinition,
} from './parts';
import { rewriteAt, withChild, withoutChildren, withOwnList } from './rewrite';

/** The ids in one slot, with those of removed children, which a new child would merge with. */
export function idsIn(parent: DefinitionPart, slot: ChildSpec): Set<unknown> {
  return new Set([
    ...[parent.value, parent.under]
      .flatMap((each) => childrenIn(each, slot))
      .map((each) => fieldIn(each, 'id')),
    ...elementsInSlot(parent, slot).map((each) => writtenId(each, slot.schemas[0])),
  ]);
}

/** The stem, with a number if it needs one to be free with each of the endings. */
export function freeId(taken: ReadonlySet<unknown>, stem: string, endings = ['']): string {
  for (let number = 1; ; number++) {
    const id = number === 1 ? stem : `${stem}-${number}`;
    if (endings.every((ending) => !taken.has(id + ending))) return id;
  }
}

export function addChild(
  subject: EditedDefinition,
  definition: XmlElement,
  parentPath: Path,
  tag: string,
  values: Values,
): XmlElement {
  return rewriteAt(subject, definition, parentPath, (parent) => {
    const { slot } = declarationOf(parent.schema, tag);
    const element = hasIds(slot) ? parent.element : withOwnList(subject, parent, slot);
    return withChild({ ...parent, element }, newElement(tag, values));
  });
}

function partsBelow(part: DefinitionPart): DefinitionPart[] {
  return specOf(part.schema)
    .slots.flatMap((slot) => partsIn(part, slot))
    .flatMap((child) => [child, ...partsBelow(child)]);
}

/** Points whatever names a section or a mount at its new id, or at nothing. */
function relink(
  subject: EditedDefinition,
  definition: XmlElement,
  { tag, id }: PathStep,
  newId?: string,
): XmlElement {
  // A fit's mounts are its ship's. Nothing in it names them, and their own ids are links.
  if (subject.value.tag === 'fit') return definition;
  for (const { path, schema, value } of partsBelow(wholeDefinition(subject, definition))) {
    for (const { name, key, type } of specOf(schema).attributes.values()) {
      if (type.kind !== 'link' || type.target !== tag) continue;
      // A weapon post cannot do without its mount, so `withoutPostOf` takes it out whole.
      if (value.tag === 'post' && !newId) continue;
      const ids = [fieldIn(value, key)].flat() as string[];
      if (!id || !ids.includes(id)) continue;
      const next = ids.flatMap((each) => (each === id ? (newId ?? []) : each));
      definition = setDefinitionValues(subject, definition, path, {
        [name]: type.list && next.length > 0 ? next : next.at(0),
      });
    }
  }
  return definition;
}

/** Deletes a child that is the definition's own, and marks an inherited one as removed. */
export function removeChild(subject: EditedDefinition, definition: XmlElement, path: Path): XmlElement {
  const removed = rewriteAt(subject, definition, path, ({ element, under }) => {
    if (!under) return null;
    const attributes = element.attributes.filter(({ name }) => name === 'id');
    return withValues(withoutChildren({ ...element, attributes }, element.children), { remove: true });
  });
  const step = path[path.length - 1];
  const relinked = relink(subject, removed, step);
  return step.tag === 'mount' && step.id && subject.value.tag !== 'fit'
    ? withoutPostOf(subject, relinked, step.id)
    : relinked;
}

/** Takes out all that the definition says of an inherited child, its removal too. */
export function restoreChild(subject: EditedDefinition, definition: XmlElement, path: Path): XmlElement {
  if (!partAt(subject, definition, path).element) return definition;
  return rewriteAt(subject, definition, path, () => null);
}

/** Goes back to the inherited members of a list without ids. */
export function restoreList(
  subject: EditedDefinition,
  definition: XmlElement,
  path: Path,
  slot: ChildSpec,
): XmlElement {
  return rewriteAt(subject, definition, path, (part) =>
    withoutChildren(part.element, elementsInSlot(part, slot)),
  );
}

export function renameChild(
  subject: EditedDefinition,
  definition: XmlElement,
  path: Path,
  id: string,
): XmlElement {
  return writeAsTyped(
    subject,
    relink(subject, definition, path[path.length - 1], id),
    path,
    'id',
    id || undefined,
  );
}
