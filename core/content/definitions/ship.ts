import * as z from 'zod';
import { idOf } from '../keys';
import {
  choice,
  element,
  flag,
  labels,
  many,
  one,
  outline,
  quantity,
  references,
  whole,
  words,
} from '../fields/declare';
import { identity, image } from './common';
import { deck } from './deck';
import { energy, hangar, mount, section, sensors, shield } from './fittings';
import { anyClass, builtInClass, lineageSchema, USUAL_CLASS, type ShipClass } from './ship-class';

export { SHIP_CLASSES, type ShipClass } from './ship-class';

export const hull = element('hull', 'Size, mass and outline. On a hull, +x is the nose.', {
  radius: quantity('m', 1, 10_000)
    .optional()
    .describe(
      'The circle with which it collides. Without it, that of the shape, or the usual for the class.',
    ),
  mass: quantity('t', 0.001, 1e12).default(400).describe('In a collision, the lighter ship gives way.'),
  shape: outline.optional().describe('The outline that shots hit. Without it, one is drawn from the class.'),
  image,
  crew: whole(0, 1e6)
    .default(0)
    .describe(
      'People aboard. They die with modules, or on a deck with hits. A hull that loses them all is a derelict.',
    ),
  cargo: quantity('t', 0, 1e12)
    .optional()
    .describe(
      'Room for cargo. Without it, a tenth of its mass, half for a transport, and no limit for a station or base.',
    ),
  deathBlast: quantity('', 0, 1e9)
    .default(0)
    .describe('Damage that it deals to everyone near it when it is destroyed.'),
  blastRadius: quantity('m', 0, 100_000)
    .optional()
    .describe('How far from its centre the death blast reaches. Without it, four times its radius.'),
});

export const engine = element('engine', 'How a ship moves.', {
  speed: quantity('m/s', 0, 10_000).default(120).describe('Top speed.'),
  acceleration: quantity('m/s²', 0, 10_000)
    .default(40)
    .describe('Forward thrust. Sideways and backward thrusters give half of it.'),
  turnRate: quantity('°/s', 0, 3600).default(60).describe('How fast it turns.'),
});

export const SHIP_ROLES = ['line', 'screen', 'strike', 'artillery', 'support'] as const;
export type ShipRole = (typeof SHIP_ROLES)[number];

export const tactics = element('tactics', 'How its crew fights.', {
  role: choice(SHIP_ROLES)
    .optional()
    .describe(
      'Its place in a fleet. Without it, the role follows from its class and weapons, and it fights as `line` does.',
    ),
  prefers: choice(['armed', 'unarmed', 'any']).default('any').describe('Which enemies it goes for first.'),
  range: quantity('m', 0, 100_000)
    .optional()
    .describe(
      "The distance that it keeps from its target's hull. Without it, 70% of its shortest weapon's range.",
    ),
  priority: labels
    .default([])
    .describe('Classes, `station`, `base` or tags that it goes for first, most wanted first.'),
  style: choice(['runs', 'circles'])
    .optional()
    .describe(
      'Whether it makes attack runs or circles at its range. Without it, fighters and bombers make runs.',
    ),
  surrenderBelow: quantity('', 0, 1)
    .default(0)
    .describe(
      'Under this share of its health it is beaten: it retreats, and offers to surrender if it cannot get away.',
    ),
  retreats: flag
    .default(true)
    .describe('With `false` it never runs or surrenders of its own accord, even when unarmed or beaten.'),
});

export const skillLevels = {
  weaponry: quantity('', 0, 1)
    .optional()
    .describe('From 0, a raw crew, to 1, which cuts scatter and misses by three quarters.'),
  tactics: quantity('', 0, 1)
    .optional()
    .describe('From 0, a raw crew, to 1, which changes targets without a pause.'),
  cargo: quantity('', 0, 1)
    .optional()
    .describe('From 0, a raw crew, to 1, which moves cargo in a quarter of the time.'),
};

export const skills = element('skills', 'How good its crew is. What is not given is 0.', skillLevels);

const body = {
  tags: words.default([]).describe("Words of your own, for the catalog's search and for priority lists."),
  cost: quantity('', 0, 1e9).default(100).describe('Its worth in points, for comparing sides.'),
  upgradeSlots: whole(0, 100).default(0).describe('How many upgrades a fit may give it.'),
  /** No field of the XML: a ship that has been fitted carries the name of its loadout. */
  fitName: z.string().optional(),
  abilities: references('ability').default([]).describe('What its crew can do besides flying and firing.'),
  hull: one(hull),
};

const fittings = {
  shield: one(shield),
  energy: one(energy),
  sensors: one(sensors),
  sections: many(section),
  mounts: many(mount),
  hangars: many(hangar),
  deck: one(deck),
  tactics: one(tactics),
  skills: one(skills),
};

export const ship = element('ship', 'A hull with an engine.', {
  ...identity,
  class: anyClass.describe('Sets its icon, and its default size and outline. Priority lists can name it.'),
  /** No field of the XML: it follows from a class that is not built in. */
  lineage: lineageSchema.optional(),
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

/** A built-in class, or `station` or `base`. */
export type UnitClass = ShipClass | 'station' | 'base';

/** For a class of a mod's own, the one that it is like. */
export function classOf(type: UnitType): UnitClass {
  return type.tag === 'ship' ? (type.lineage?.like ?? builtInClass(type.class) ?? USUAL_CLASS) : type.tag;
}

/** What players are told that it is. */
export function classNameOf(type: UnitType): string {
  return (type.tag === 'ship' && type.lineage?.name) || classOf(type);
}

/** What priority lists and `for` can call it: its class first, then those that it is like, and its tags. */
export function labelsOf(type: UnitType): string[] {
  const keys = (type.tag === 'ship' && type.lineage?.keys) || [];
  return [...keys.map(idOf), classOf(type), ...keys, ...type.tags];
}

/** `radius` is that of its hull. */
export function deathBlastRadiusOf({ hull }: UnitType, radius: number): number {
  return hull.blastRadius ?? 4 * radius;
}
