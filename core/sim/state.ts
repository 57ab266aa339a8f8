import { z } from 'zod';
import { launch } from '../content/definitions/ability';
import { orderQueue } from '../scenario/elements/orders';
import { logicSchema } from './logic/state';
import { routeSchema } from './navigation/routes/state';
import { playerSchema } from './player/state';
import { planSchema } from './commander/plan';
import { COLUMNS } from './columns';
import { createTable, type SavedTable, type Table } from './table';
import { tradeSchema } from './trade/state';

/** Everything that changes during a battle is plain data: the tables of `columns.ts`, and the state. */

/** Statuses, by their places in STATUSES. */
export const ACTIVE = 0;
export const DISABLED = 1;
export const DERELICT = 2;
export const SURRENDERED = 3;
export const ESCAPED = 4;
export const DESTROYED = 5;

/** A docked ship is in space too. `locationOf` tells it apart. */
export const LOCATIONS = ['in-space', 'in-hangar'] as const;
export const IN_SPACE = 0;
export const IN_HANGAR = 1;

export type Tables = { [Name in keyof typeof COLUMNS]: Table<(typeof COLUMNS)[Name]> };

export const TABLE_NAMES = Object.keys(COLUMNS) as (keyof Tables)[];

/** Something for each table, under the table's name. */
export function forEachTable<Each>(make: (name: keyof Tables) => Each): Record<keyof Tables, Each> {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, make(name)])) as Record<keyof Tables, Each>;
}

export function createTables(saved?: Record<keyof Tables, SavedTable>): Tables {
  return forEachTable((name) => createTable(COLUMNS[name], saved?.[name])) as Tables;
}

const whole = z.number().int();

/** The part of the state that is not in tables. */
export const stateSchema = z.object({
  tick: whole,
  random: z.array(whole).length(4),

  /** For each unit, the words that go with its row. */
  roster: z.array(
    z.object({
      id: z.string(),
      /** The id that the scenario gave it. It differs from `id` for a unit that is spawned again. */
      origin: z.string(),
      name: z.string().optional(),
      group: z.string().optional(),
      spawn: z.string().optional(),
      /** Once several factions have hit it: for each but the latest, the tick on which it last did, or -1. */
      hitAt: z.array(whole).optional(),
      /** The id of the base that it changes hands with. */
      base: z.string().optional(),
      /** The first is the one that it is carrying out. */
      orders: orderQueue,
      /** While something lies between it and its goal. */
      route: routeSchema.optional(),
      /** What the player has put in place of its turrets' priorities. */
      priorities: z.array(z.object({ gun: whole, labels: z.array(z.string()) })).optional(),
      perks: z.array(z.object({ perk: z.string(), until: whole, by: whole })),
    }),
  ),
  /** Orders to mounts whose target has not spawned yet. */
  awaited: z.array(z.object({ unit: whole, mount: whole, target: z.string() })),
  /** The craft that abilities have called for, which leave at the next decision. */
  launches: z.array(z.object({ unit: whole, ability: z.string(), effect: launch })).optional(),
  /** Set when a cloak has begun or ended since the last scan. */
  needsScan: z.literal(true).optional(),
  /** 1 where two factions fight, at `a * factions + b`. */
  hostile: z.array(whole),
  logic: logicSchema,
  player: playerSchema,
  /** The plan of each commander that leads any units. */
  plans: z.array(planSchema).optional(),
  trade: tradeSchema,
  /** For each faction. */
  credits: z.array(z.number()),
  /** The keys of the table's environment and of the tune that is playing. */
  environment: z.string().optional(),
  music: z.string().optional(),
  /** The last tick on which something arrived or was damaged, or somebody closed on an enemy. */
  lastProgress: whole,
  /** The serial of the last missile launched. */
  missiles: whole,
  /** For each projectile that has gone through hulls, those units. Its key is drawn from the serials of missiles. */
  pierced: z.record(z.string(), z.array(whole)).optional(),
  /** The first tick on which a hangar or a spawn had to wait for the limit on live units. */
  crowdedAt: whole.optional(),
  /** The same for a gun and the limit on shots in flight. */
  heldFireAt: whole.optional(),
  result: z
    .object({
      outcome: z.enum(['victory', 'defeat', 'draw']),
      winners: z.array(z.string()),
      reason: z.string(),
    })
    .optional(),
});

export type BattleState = z.infer<typeof stateSchema>;
export type UnitRecord = BattleState['roster'][number];
export type Result = NonNullable<BattleState['result']>;
