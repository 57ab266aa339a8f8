import { specOf } from '../../content/fields/spec';
import { changeElements, insertInRoot, withValues, type Values } from '../../xml/edit';
import type { XmlDocument, XmlElement } from '../../xml/tree';
import { insertInto, lift } from './nesting';
import { scenario } from '../elements/scenario';

/** The steps from which edits to a scenario are made. */

/** The name of the root's slot for an element. Triggers, objectives and missions share one. */
function slotOf({ name }: XmlElement): string {
  return specOf(scenario).children.get(name)?.slot.key ?? name;
}

/** Where among the root's children an element goes: after the last of its kind, or else where the declaration's order puts it. */
function placeOf({ children }: XmlElement, kind: string): number {
  const order = specOf(scenario).slots.map(({ key }) => key);
  const before = order.includes(kind) ? order.slice(0, order.indexOf(kind)) : order;
  const sibling = children.findLastIndex((child) => slotOf(child) === kind);
  return 1 + (sibling >= 0 ? sibling : children.findLastIndex((child) => before.includes(slotOf(child))));
}

export function addAll(start: XmlDocument, elements: readonly XmlElement[]): XmlDocument {
  let document = start;
  for (const kind of new Set(elements.map(slotOf))) {
    const kin = elements.filter((element) => slotOf(element) === kind);
    document = insertInRoot(document, placeOf(document.root, kind), kin);
  }
  return document;
}

/** Moves elements of one kind out of whatever holds them, to the root. */
export function moveToRoot(start: XmlDocument, keys: ReadonlySet<number>): XmlDocument {
  const { document, lifted } = lift(start, keys);
  if (lifted.length === 0) return start;
  const { root } = document;
  return insertInto(document, root.key, lifted, root.children.at(placeOf(root, slotOf(lifted[0])))?.key);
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
