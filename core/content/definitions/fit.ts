import type * as z from 'zod';
import { element, link, many, one, reference, references, replacedWhole } from '../fields/declare';
import { cost, identity } from './common';
import { tacticsChanges } from './upgrade';

/** The attributes with which a fit or a unit arms a mount. */
export const swap = {
  id: link('mount').describe('The mount on its hull.'),
  turret: reference('turret').optional().describe('The turret that stands here instead.'),
  weapon: reference('weapon').optional().describe('The fixed gun that stands here instead.'),
};

const mount = replacedWhole(
  element('mount', 'What stands on one mount. With neither a turret nor a weapon, it is empty.', swap),
);

export const fit = element('fit', 'A named loadout for a ship, station or base.', {
  ...identity,
  ship: reference('ship').describe('The ship, station or base that it is for.'),
  upgrades: references('upgrade').default([]).describe('Its upgrades, which apply in this order.'),
  cost: cost.describe("The fitted ship's worth in points. Without it, the ship's cost plus the difference."),
  mounts: many(mount),
  tactics: one(tacticsChanges),
});

export type Fit = z.infer<typeof fit>;
