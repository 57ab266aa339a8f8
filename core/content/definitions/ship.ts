import type * as z from 'zod';
import {
  choice,
  element,
  flag,
  id,
  link,
  many,
  one,
  outline,
  quantity,
  reference,
  whole,
  words,
} from '../fields/declare';
import { identity, image } from './common';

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

const hull = element('hull', 'Size, mass and outline. On a hull, +x is the nose.', {
  radius: quantity('m', 1, 10_000)
    .optional()
    .describe(
      'The circle with which it collides. Without it, that of the shape, or the usual for the class.',
    ),
  mass: quantity('t', 0.001, 1e12).default(400).describe('In a collision, the lighter ship gives way.'),
  shape: outline.optional().describe('The outline that shots hit. Without it, one is drawn from the class.'),
  image,
});

const engine = element('engine', 'How a ship moves.', {
  speed: quantity('m/s', 0, 10_000).default(120).describe('Top speed.'),
  acceleration: quantity('m/s²', 0, 10_000)
    .default(40)
    .describe('Forward thrust. Sideways and backward thrusters give half of it.'),
  turnRate: quantity('°/s', 0, 3600).default(60).describe('How fast it turns.'),
});

export const section = element('section', 'A stretch of the hull. Sections lie nose to tail in file order.', {
  id: id.default('main').describe('Its name within this hull.'),
  health: quantity('', 0.001, 1e12).default(500).describe('Damage that it can take once its armor is gone.'),
  armor: quantity('', 0, 1e12).default(0).describe('A pool that is used up, point for point, before health.'),
  share: quantity('', 0.001, 1000).default(1).describe("Its length, relative to the other sections' shares."),
  vital: flag.default(true).describe('Whether losing it destroys the unit.'),
});

const mount = element('mount', 'A place on the hull with either a turret or a fixed weapon.', {
  id: id.describe('Its name within this hull.'),
  turret: reference('turret').optional().describe('The turret that stands here.'),
  weapon: reference('weapon').optional().describe('A fixed gun, which fires along its facing.'),
  x: quantity('m', -10_000, 10_000).default(0).describe('Distance from the centre toward the nose.'),
  y: quantity('m', -10_000, 10_000).default(0).describe('Distance from the centre to starboard.'),
  facing: quantity('°', -360, 360).default(0).describe('The middle of its arc, clockwise from the nose.'),
  arc: quantity('°', 0, 360).default(360).describe('Full width through which a turret can pivot.'),
  section: link('section').optional().describe('The section whose loss silences it.'),
});

const hangar = element('hangar', 'A bay that launches, recovers and re-arms craft.', {
  id: id.describe('Its name within this hull.'),
  ship: reference('ship').describe('The craft that it holds.'),
  stock: whole(0, 100_000).default(4).describe('How many it starts with.'),
  maxActive: whole(1, 1000).default(4).describe('How many may be out at once.'),
  interval: quantity('s', 0.1, 3600).default(5).describe('Time between launches.'),
});

const tactics = element('tactics', 'How its crew fights.', {
  prefers: choice(['armed', 'unarmed', 'any']).default('any').describe('Which enemies it goes for first.'),
  range: quantity('m', 0, 100_000)
    .optional()
    .describe(
      "The distance that it keeps from its target's hull. Without it, 70% of its shortest weapon's range.",
    ),
});

const body = {
  tags: words.default([]).describe("Words of your own, for the catalog's search and for priority lists."),
  cost: quantity('', 0, 1e9).default(100).describe('Its worth in points, for comparing sides.'),
  hull: one(hull),
};

const fittings = {
  sections: many(section),
  mounts: many(mount),
  hangars: many(hangar),
  tactics: one(tactics),
};

export const ship = element('ship', 'A hull with an engine.', {
  ...identity,
  class: choice(SHIP_CLASSES)
    .default('corvette')
    .describe('Sets its icon, and its default size and outline.'),
  ...body,
  engine: one(engine),
  ...fittings,
});

export const station = element('station', 'A hull that does not move.', {
  ...identity,
  ...body,
  ...fittings,
});

export const base = element('base', 'A station that is built into an asteroid.', {
  ...identity,
  ...body,
  ...fittings,
});

/** What a unit can be. */
export type UnitType = z.infer<typeof ship> | z.infer<typeof station> | z.infer<typeof base>;
export type Section = z.infer<typeof section>;
export type Mount = z.infer<typeof mount>;

/** A ship's class, or `station` or `base`. */
export type UnitClass = ShipClass | 'station' | 'base';

export function classOf(type: UnitType): UnitClass {
  return type.tag === 'ship' ? type.class : type.tag;
}
