import { changeElements, withValues } from '../xml/edit';
import { attributeOf, type XmlDocument, type XmlElement } from '../xml/tree';

/** An attribute's change, on the element with a key. It can be made, and taken back, past other edits. */
export interface ValueChange {
  key: number;
  name: string;
  from: string;
  to: string;
}

/** How the values of two trees of one shape differ. The keys are the first one's. */
export function valueChanges(before: XmlElement, after: XmlElement): ValueChange[] {
  const own = before.attributes.flatMap(({ name, value: from }) => {
    const to = attributeOf(after, name)?.value ?? from;
    return to === from ? [] : { key: before.key, name, from, to };
  });
  return own.concat(before.children.flatMap((child, i) => valueChanges(child, after.children[i])));
}

/** Makes those changes whose attributes still have their old values. */
export function withValueChanges(document: XmlDocument, changes: readonly ValueChange[]): XmlDocument {
  const byKey = new Map<number, ValueChange[]>();
  for (const change of changes) byKey.set(change.key, [...(byKey.get(change.key) ?? []), change]);
  return changeElements(document, (element) => {
    const due = byKey
      .get(element.key)
      ?.filter(({ name, from }) => attributeOf(element, name)?.value === from);
    return due ? withValues(element, Object.fromEntries(due.map(({ name, to }) => [name, to]))) : element;
  });
}
