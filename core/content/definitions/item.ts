import type { z } from 'zod';
import { element, flag, quantity, references, whole } from '../fields/declare';
import { identity } from './common';
import { classOf, type UnitType } from './ship';

export const item = element('item', 'Something that holds carry and markets deal in.', {
  ...identity,
  mass: quantity('t', 0.001, 1e9).default(1).describe('Of one. It takes up room, and time to move.'),
  stackable: flag
    .default(false)
    .describe('Whether it is just a quantity. If not, each one has its own damage and history.'),
  ammunition: references('weapon').default([]).describe('The weapons that it reloads.'),
  rounds: whole(1, 1e6).default(1).describe('For ammunition: the shots that one of it gives.'),
});

export type Item = z.infer<typeof item>;

/** The tonnes of cargo that a type has room for. */
export function capacityOf(type: UnitType): number {
  if (type.tag !== 'ship') return type.hull.cargo ?? Infinity;
  return type.hull.cargo ?? type.hull.mass / (classOf(type) === 'transport' ? 2 : 10);
}

/** How many of an item go into some tonnes. Sums of fractions are not exact, so a gram over is let in. */
export function howManyFit({ mass }: Pick<Item, 'mass'>, tonnes: number): number {
  return Math.max(0, Math.floor((tonnes + 1e-6) / mass));
}
