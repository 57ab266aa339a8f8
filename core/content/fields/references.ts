import type { ElementSchema, Space, Tagged } from './declare';
import { specOf, type ElementSpec } from './spec';

/** One definition that a value names. */
export interface Reference {
  space: Space;
  key: string;
  /** The element and the field that name it. */
  element: string;
  field: string;
}

function visitBelow(spec: ElementSpec, value: Tagged, visit: (reference: Reference) => void): void {
  const fields = value as unknown as Record<string, unknown>;
  for (const { key: field, space } of spec.references)
    for (const key of listOf<string>(fields[field])) visit({ space, key, element: spec.name, field });
  for (const slot of spec.slots) {
    for (const child of listOf<Tagged>(fields[slot.key])) {
      const declared = spec.children.get(child.tag);
      if (declared) visitBelow(specOf(declared.schema), child, visit);
    }
  }
}

/** A field holds one value, a list, or nothing. */
function listOf<Item>(field: unknown): Item[] {
  return (Array.isArray(field) ? field : field === undefined ? [] : [field]) as Item[];
}

/** Visits every reference that is declared in a value or in its children, however deep. */
export function forEachReference(
  schema: ElementSchema,
  value: Tagged,
  visit: (reference: Reference) => void,
): void {
  visitBelow(specOf(schema), value, visit);
}
