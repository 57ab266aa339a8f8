import type { ElementSchema } from '../../core/content/fields/declare';
import { specOf } from '../../core/content/fields/spec';
import { slug } from '../../core/content/fields/values';
import { toHundredths } from '../../core/math/round';
import { clamp } from '../../core/math/vector';
import { newElement, type Values } from '../../core/xml/edit';
import type { XmlElement } from '../../core/xml/tree';
import type { Notes } from './notes';

/** Naev's figures are not slips of the finger, however far they lie from their peers'. */
export const MEANT = 'implausible-value';

/** The declaration of one of an element's children. */
export function childSchema(parent: ElementSchema, name: string): ElementSchema {
  return specOf(parent).children.get(name)?.schema as ElementSchema;
}

/** Writes an element whose numbers are rounded, and kept within the ranges that the format allows. */
export function write(
  schema: ElementSchema,
  values: Values,
  notes: Notes,
  owner: string,
  children: XmlElement[] = [],
): XmlElement {
  const spec = specOf(schema);
  const entries = Object.entries(values).map(([name, value]) => {
    const type = spec.attributes.get(name)?.type;
    if (typeof value !== 'number' || type?.kind !== 'number') return [name, value] as const;
    const kept = clamp(toHundredths(value), type.min, type.max);
    if (kept !== toHundredths(value))
      notes.guess(`The ${spec.name}'s ${name} was out of range and is ${kept}`, owner);
    return [name, kept] as const;
  });
  return newElement(spec.name, Object.fromEntries(entries), children);
}

/** The slug of a name, with a number after it if another has taken that already. */
export function uniqueId(name: string, taken: Set<string>, notes: Notes): string {
  const stem = slug(name) || 'unnamed';
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  if (id !== stem) notes.guess('Names that give the same id are numbered', id);
  taken.add(id);
  return id;
}
