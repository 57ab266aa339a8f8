import * as z from 'zod';
import { createTable, type Table } from './table';

/**
 * Everything that changes during a battle, as plain data. Rows refer to each other by number, with -1
 * for none. Units keep their rows after death, so a number never comes to mean another unit.
 * Lengths are in metres, speeds in metres a second, and angles in radians.
 */

export const STATUSES = ['active', 'destroyed'] as const;
export type Status = (typeof STATUSES)[number];
export const ACTIVE = STATUSES.indexOf('active');
export const DESTROYED = STATUSES.indexOf('destroyed');

export const COLUMNS = {
  units: {
    hull: Int32Array,
    faction: Int32Array,
    status: Int32Array,
    x: Float64Array,
    y: Float64Array,
    vx: Float64Array,
    vy: Float64Array,
    heading: Float64Array,
    /** How far it turned in the last tick. */
    spin: Float64Array,
    /** The share of its forward thrust that it used in the last tick. */
    throttle: Float64Array,
    /** The velocity that its crew is steering toward. */
    wishX: Float64Array,
    wishY: Float64Array,
    /** How many courses clockwise of its wish it is steering to pass an obstacle. 0 when its way is clear. */
    swerve: Int32Array,
    /** 1 when it is ordered to stay where it is. */
    holding: Int32Array,
    /** The target that the scenario gave it, and the one that it has now. */
    ordered: Int32Array,
    target: Int32Array,
    /** The nearest that it has been to that target. */
    closest: Float64Array,
    firstMount: Int32Array,
    firstSection: Int32Array,
    shotsFired: Int32Array,
    hits: Int32Array,
    damageDealt: Float64Array,
    /** The tick on which it was lost, and the unit that did it. */
    lostAt: Int32Array,
    lostTo: Int32Array,
  },
  mounts: {
    /** Its angle away from its facing. */
    swing: Float64Array,
    /** Seconds until its next barrel is ready. */
    cooldown: Float64Array,
    /** Shots left, or -1 for no limit. */
    ammo: Int32Array,
    /** Its place in ROLES. */
    role: Int32Array,
    ordered: Int32Array,
    target: Int32Array,
    firedAt: Int32Array,
    /** Where its last beam ended. */
    beamX: Float64Array,
    beamY: Float64Array,
  },
  sections: { health: Float64Array, armor: Float64Array },
  shots: {
    x: Float64Array,
    y: Float64Array,
    vx: Float64Array,
    vy: Float64Array,
    /** Seconds of flight left. */
    life: Float64Array,
    shooter: Int32Array,
    /** The number of the gun on the shooter's hull. */
    gun: Int32Array,
  },
};

export type Tables = { [Name in keyof typeof COLUMNS]: Table<(typeof COLUMNS)[Name]> };

const whole = z.number().int();

/** The part of the state that is not in tables. */
export const ledgerSchema = z.object({
  tick: whole,
  random: z.array(whole).length(4),
  /** The way that ships circle their targets in this battle: 1 or -1. */
  swirl: whole,
  /** For each unit, the words that go with its row. */
  roster: z.array(
    z.object({
      id: z.string(),
      /** The id that the scenario gave it. It differs from `id` for a unit that is spawned again. */
      origin: z.string(),
      name: z.string().optional(),
      group: z.string().optional(),
      spawn: z.string().optional(),
      watched: z.boolean(),
    }),
  ),
  /** Orders whose target has not spawned yet. `mount` is -1 for the unit's own target. */
  awaited: z.array(z.object({ unit: whole, mount: whole, target: z.string() })),
  /** 1 where two factions fight, at `a * factions + b`. */
  hostile: z.array(whole),
  /** For each trigger, the tick on which it last fired, or -1. */
  firedAt: z.array(whole),
  objectives: z.array(z.enum(['open', 'complete'])),
  /** The spawns that have happened. */
  spawned: z.array(z.string()),
  /** The last tick on which something arrived or was damaged, or somebody closed on an enemy. */
  lastProgress: whole,
  result: z
    .object({
      outcome: z.enum(['victory', 'defeat', 'draw']),
      winners: z.array(z.string()),
      reason: z.string(),
    })
    .optional(),
});

export type Ledger = z.infer<typeof ledgerSchema>;
export type UnitRecord = Ledger['roster'][number];
export type Result = NonNullable<Ledger['result']>;

export function createTables(saved?: Record<keyof Tables, Record<string, number[]>>): Tables {
  return {
    units: createTable(COLUMNS.units, saved?.units),
    mounts: createTable(COLUMNS.mounts, saved?.mounts),
    sections: createTable(COLUMNS.sections, saved?.sections),
    shots: createTable(COLUMNS.shots, saved?.shots),
  };
}
