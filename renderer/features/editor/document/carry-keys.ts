import { attributeOf, type XmlElement } from '../../../../core/xml/tree';

/** An element is known by its id. One without is known by its attributes, or failing that by its turn. */
const LIKENESSES = [
  (element: XmlElement): string =>
    attributeOf(element, 'id')?.value ?? element.attributes.map(({ source }) => source).join(),
  (element: XmlElement): string => attributeOf(element, 'id')?.value ?? '',
];

/** Gives the elements of a file that was read again the keys that they had, by which they are selected. */
export function carryKeys(old: XmlElement, fresh: XmlElement): XmlElement {
  const unmatched = new Set(old.children.toReversed());
  const twins = new Map<XmlElement, XmlElement>();
  for (const likeness of LIKENESSES) {
    const candidates = new Map<string, XmlElement[]>();
    const alike = (element: XmlElement): XmlElement[] => {
      const key = `${element.name} ${likeness(element)}`;
      const found = candidates.get(key) ?? [];
      candidates.set(key, found);
      return found;
    };
    for (const element of unmatched) alike(element).push(element);
    for (const child of fresh.children) {
      const twin = twins.has(child) ? undefined : alike(child).pop();
      if (twin && unmatched.delete(twin)) twins.set(child, twin);
    }
  }
  const children = fresh.children.map((child) => {
    const twin = twins.get(child);
    return twin ? carryKeys(twin, child) : child;
  });
  return { ...fresh, key: old.key, children };
}
