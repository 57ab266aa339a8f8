import { insertInto, takeOut, withChildren } from '../../../../core/scenario/editing/nesting';
import type { Unit } from '../../../../core/scenario/elements/objects';
import type { Part } from '../../../../core/scenario/view';
import { changeElements, newElement, withValues, type Values } from '../../../../core/xml/edit';
import type { XmlDocument, XmlElement } from '../../../../core/xml/tree';

/** Edits to the elements inside a unit, which keep the file's layout. */

export function appendChild(document: XmlDocument, key: number, child: XmlElement): XmlDocument {
  return insertInto(document, key, [child]);
}

/** A child that a unit may not have yet, such as its orders for one mount. */
export interface Slot {
  tag: string;
  /** The attributes that tell it from its siblings. */
  identity: Values;
  /** The children that fill it now. */
  within: (unit: Part<Unit>) => XmlElement[];
  /** Whether several of them add up. Otherwise the last one counts. */
  addsUp?: boolean;
}

/** Sets values in a slot of each unit. The child is written with its first value, and goes with its last. */
export function fillSlots(
  document: XmlDocument,
  units: readonly Part<Unit>[],
  slot: Slot,
  values: Values,
): XmlDocument {
  const [added, changed, gone] = [
    new Map<number, XmlElement>(),
    new Map<number, XmlElement>(),
    new Set<number>(),
  ];
  for (const unit of units) {
    const children = slot.within(unit);
    const old = children.at(-1);
    const child = withValues(old ?? newElement(slot.tag, slot.identity), values);
    const isEmpty = child.attributes.every(({ name }) => name in slot.identity);
    if (slot.addsUp) for (const { key } of children.slice(0, -1)) gone.add(key);
    if (old && isEmpty) gone.add(old.key);
    else if (old) changed.set(old.key, child);
    else if (!isEmpty) added.set(unit.element.key, child);
  }
  const filled = changeElements(document, (element) => {
    const child = added.get(element.key);
    return child ? withChildren(element, [child]) : (changed.get(element.key) ?? element);
  });
  return takeOut(filled, gone);
}

/** Changes each unit as a document of its own, so that the whole is walked once however many there are. */
export function changeUnits<Item extends { part: Part }>(
  document: XmlDocument,
  units: readonly Item[],
  change: (alone: XmlDocument, unit: Item) => XmlDocument,
): XmlDocument {
  const byKey = new Map(units.map((unit) => [unit.part.element.key, unit]));
  return changeElements(document, (root) => {
    const unit = byKey.get(root.key);
    return unit ? change({ ...document, root }, unit).root : root;
  });
}

/** Two elements change places, each with the comments above it. */
export function swap(document: XmlDocument, a: XmlElement, b: XmlElement): XmlDocument {
  return changeElements(document, (element) =>
    element.key === a.key ? b : element.key === b.key ? a : element,
  );
}
