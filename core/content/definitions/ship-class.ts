import * as z from 'zod';
import { idOf } from '../keys';
import { element, referenceOr } from '../fields/declare';
import { identity } from './common';

/** The classes that every mod has. */
export const SHIP_CLASSES = [
  'fighter',
  'bomber',
  'corvette',
  'frigate',
  'destroyer',
  'cruiser',
  'carrier',
  'transport',
] as const;
export type ShipClass = (typeof SHIP_CLASSES)[number];

/** The words that a priority list knows without any `<class>`. */
export const BUILT_IN_LABELS: readonly string[] = [...SHIP_CLASSES, 'station', 'base'];

export const USUAL_CLASS = 'corvette';

/** Once read, it is a built-in class's name, or the key of a `<class>`. */
export const anyClass = referenceOr('class', SHIP_CLASSES).default(USUAL_CLASS);

export const ownClass = element('class', 'A class of ship besides the built-in ones.', {
  ...identity,
  like: anyClass.describe(
    'The class that its ships also count as, and whose icon, size and outline they have.',
  ),
});

export type OwnClass = z.infer<typeof ownClass>;

/** What a ship has to know of a class that is not built in. The linker writes it into the ship. */
export const lineageSchema = z.object({
  /** The key of the class, then that of the one that it is like, and so on. */
  keys: z.array(z.string()),
  /** The built-in class at which that ends. */
  like: z.enum(SHIP_CLASSES),
  name: z.string(),
});

export type Lineage = z.infer<typeof lineageSchema>;

export function builtInClass(name: string): ShipClass | undefined {
  return SHIP_CLASSES.find((each) => each === name);
}

/** Longer than any real chain of classes, so that a mod cannot make every ship carry a huge one. */
export const LONGEST_LINEAGE = 16;

/** Follows `like` from a class. Nothing for a built-in one. A circle, which is an error, ends at the usual class. */
export function lineageOf(key: string, get: (key: string) => OwnClass | undefined): Lineage | undefined {
  if (builtInClass(key)) return undefined;
  const keys: string[] = [];
  let next = key;
  while (!builtInClass(next) && !keys.includes(next) && keys.length < LONGEST_LINEAGE) {
    keys.push(next);
    next = get(next)?.like ?? USUAL_CLASS;
  }
  return { keys, like: builtInClass(next) ?? USUAL_CLASS, name: get(key)?.name || idOf(key) };
}
