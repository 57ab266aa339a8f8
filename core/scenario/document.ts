import { specOf } from '../content/fields/spec';
import { changeElements, insertInRoot, withValues, type Values } from '../xml/edit';
import type { XmlDocument, XmlElement } from '../xml/tree';
import { scenario } from './scenario';

/** The steps from which edits to a scenario are made. */

/** Adds each element after the last of its kind, or else where the declaration's order puts it. */
export function addAll(start: XmlDocument, elements: readonly XmlElement[]): XmlDocument {
  const order = [...specOf(scenario).children.keys()];
  let document = start;
  for (const kind of new Set(elements.map(({ name }) => name))) {
    const before = order.includes(kind) ? order.slice(0, order.indexOf(kind)) : order;
    const { children } = document.root;
    const sibling = children.findLastIndex(({ name }) => name === kind);
    const last = sibling >= 0 ? sibling : children.findLastIndex(({ name }) => before.includes(name));
    document = insertInRoot(
      document,
      last + 1,
      elements.filter(({ name }) => name === kind),
    );
  }
  return document;
}

/** Sets attributes on elements, by key. */
export function setValues(document: XmlDocument, values: ReadonlyMap<number, Values>): XmlDocument {
  if (values.size === 0) return document;
  return changeElements(document, (element) => {
    const own = values.get(element.key);
    return own ? withValues(element, own) : element;
  });
}

/** Returns a function that gives ids such as `picket-3`, none of them taken and none twice. */
export function idMaker(taken: ReadonlySet<string>): (stem: string) => string {
  const last = new Map<string, number>();
  return (stem) => {
    let number = (last.get(stem) ?? 0) + 1;
    while (taken.has(`${stem}-${number}`)) number++;
    last.set(stem, number);
    return `${stem}-${number}`;
  };
}

export function wholeDegrees(heading: number): number {
  return ((Math.round(heading) % 360) + 360) % 360;
}
