import { attributeOf, childrenNamed, type XmlElement } from '../../xml/tree';
import type { ElementSchema, Space, Tagged } from '../fields/declare';
import { defaultsOf, type Fields } from '../fields/read';
import { specOf, type AttributeSpec, type ChildSpec } from '../fields/spec';
import { isTrue, spellValue, splitList } from '../fields/values';

/** What an edit must know of a definition or a patch besides its element. */
export interface EditedDefinition {
  schema: ElementSchema;
  /** The definition with this element laid over what is underneath. */
  value: Tagged;
  /** What it extends or patches. */
  under: Tagged | undefined;
  /** How its file would name a definition. */
  nameOf: (space: Space, key: string) => string;
  lineEnd: string;
}

/** One child: by its id, by its number in a list that has no ids, or by its name when it occurs once. */
export interface PathStep {
  tag: string;
  id?: string;
  index?: number;
}

/** The way from a definition down to one of its elements. The definition's own is empty. */
export type Path = readonly PathStep[];

/** A definition or a child of it: as it is merged, as it is inherited, and as this file writes it. */
export interface DefinitionPart {
  path: Path;
  schema: ElementSchema;
  value: Tagged;
  under: Tagged | undefined;
  element: XmlElement | undefined;
}

export function fieldIn(value: Tagged | undefined, key: string): unknown {
  return (value as Fields | undefined)?.[key];
}

export function childrenIn(value: Tagged | undefined, slot: ChildSpec): Tagged[] {
  return [fieldIn(value, slot.key) ?? []].flat() as Tagged[];
}

export function declarationOf(
  parent: ElementSchema,
  tag: string,
): { schema: ElementSchema; slot: ChildSpec } {
  const declared = specOf(parent).children.get(tag);
  if (!declared) throw new Error(`<${tag}> does not belong in <${specOf(parent).name}>`);
  return declared;
}

export function hasIds(slot: ChildSpec): boolean {
  return specOf(slot.schemas[0]).attributes.has('id');
}

export function isRemoval(element: XmlElement): boolean {
  return isTrue(attributeOf(element, 'remove')?.value);
}

export function unsetIn(element: XmlElement | undefined): string[] {
  return splitList((element && attributeOf(element, 'unset')?.value.toLowerCase()) ?? '');
}

export function writtenId(element: XmlElement, schema: ElementSchema): unknown {
  return attributeOf(element, 'id')?.value.trim().toLowerCase() ?? specOf(schema).byKey.get('id')?.fallback;
}

/** The elements that an element writes into one slot. */
export function elementsInSlot(
  parent: Pick<DefinitionPart, 'schema' | 'element'>,
  slot: ChildSpec,
): XmlElement[] {
  const { children } = specOf(parent.schema);
  return parent.element?.children.filter(({ name }) => children.get(name)?.slot === slot) ?? [];
}

export function wholeDefinition(
  { schema, value, under }: EditedDefinition,
  element: XmlElement,
): DefinitionPart {
  return { path: [], schema, value, under, element };
}

export function childPart(parent: DefinitionPart, step: PathStep): DefinitionPart {
  const { schema, slot } = declarationOf(parent.schema, step.tag);
  const { id, index } = step;
  const among = (value: Tagged | undefined): Tagged | undefined =>
    childrenIn(value, slot).find((each, i) =>
      id === undefined ? i === (index ?? 0) : fieldIn(each, 'id') === id,
    );
  const element =
    index === undefined
      ? parent.element &&
        childrenNamed(parent.element, step.tag).find(
          (each) => id === undefined || writtenId(each, schema) === id,
        )
      : elementsInSlot(parent, slot)
          .filter((each) => !isRemoval(each))
          .at(index);
  // A list without ids replaces the inherited one whole, so its members inherit nothing.
  const under = index !== undefined && element ? undefined : among(parent.under);
  const value = among(parent.value) ?? under ?? defaultsOf(schema);
  return { path: [...parent.path, step], schema, value, under, element };
}

export function partAt(subject: EditedDefinition, definition: XmlElement, path: Path): DefinitionPart {
  return path.reduce(childPart, wholeDefinition(subject, definition));
}

/** The children that a part has in one slot, once merged. */
export function partsIn(parent: DefinitionPart, slot: ChildSpec): DefinitionPart[] {
  return childrenIn(parent.value, slot).map((child, index) => {
    const { tag } = child;
    if (slot.count === 'one') return childPart(parent, { tag });
    return childPart(parent, hasIds(slot) ? { tag, id: fieldIn(child, 'id') as string } : { tag, index });
  });
}

/** The inherited children that a part takes away from one slot. */
export function removedIn(parent: DefinitionPart, slot: ChildSpec): DefinitionPart[] {
  if (!hasIds(slot)) return [];
  return childrenIn(parent.under, slot)
    .map((child) => childPart(parent, { tag: child.tag, id: fieldIn(child, 'id') as string }))
    .filter(({ element }) => element && isRemoval(element));
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Where an attribute has its value from. `unset` is a default that this element asks for. */
export type ValueSource = 'own' | 'unset' | 'inherited' | 'default';

export function inherits({ under }: DefinitionPart, { key, fallback }: AttributeSpec): boolean {
  const value = fieldIn(under, key);
  return value !== undefined && !isSame(value, fallback);
}

export function sourceOf(part: DefinitionPart, attribute: AttributeSpec): ValueSource {
  if (part.element && attributeOf(part.element, attribute.name)) return 'own';
  if (unsetIn(part.element).includes(attribute.name)) return 'unset';
  return inherits(part, attribute) ? 'inherited' : 'default';
}

/** A merged value as the subject's file would write it. */
export function spell(subject: EditedDefinition, { type }: AttributeSpec, value: unknown): string {
  return spellValue(value, type, subject.nameOf);
}
