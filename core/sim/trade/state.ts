import { z } from 'zod';

/**
 * The part of the state that cargo and markets keep. Units and factions are given by number, with -1 for none,
 * items by their keys in `setup.items`, and times in ticks.
 */

const whole = z.number().int();

function byUnit<Value extends z.ZodType>(value: Value): z.ZodType<Partial<Record<number, z.infer<Value>>>> {
  return z.record(z.string(), value);
}

/** A stack of a stackable item, whose `serial` is 0, or one individual item. Those are numbered from 1. */
const lot = z.object({ item: z.string(), amount: whole, serial: whole, damage: z.number() });

/** `left` is how many more the market will buy or sell, or -1 for no limit. */
const offer = z.object({ item: z.string(), price: z.number(), left: whole });

const market = z.object({
  buys: z.array(offer),
  sells: z.array(offer),
  /** Credits for a point, and points in a second. */
  repairs: z.object({ price: z.number(), rate: z.number() }).nullable(),
});

const pickup = offer.extend({
  number: whole,
  /** The unit that has the items, the faction that offers them, and the one that may collect them. */
  at: whole,
  owner: whole,
  faction: whole,
  /** One individual item, or 0 for any. */
  serial: whole,
  /** The individual items that it is for, from when it opens. */
  serials: z.array(whole).optional(),
  /** It opens on the decision after it is made, when the faction is told. */
  isOpen: z.boolean(),
});

/**
 * A `sale` is to a market and a `purchase` from one. A `wreck` leaves cargo in a crate, and `salvage` takes it from
 * there. A `reload` is from a unit's own hold, and a `seizure` is cargo that changed hands with its unit.
 */
const ENTRY_KINDS = [
  'sale',
  'purchase',
  'pickup',
  'repair',
  'salvage',
  'wreck',
  'reload',
  'seizure',
] as const;

const entry = z.object({
  tick: whole,
  kind: z.enum(ENTRY_KINDS),
  /** Who gave and who got. The one who got has paid. */
  from: whole,
  fromFaction: whole,
  to: whole,
  toFaction: whole,
  /** Empty for a repair, whose amount is in points. */
  item: z.string(),
  serial: whole,
  amount: whole,
  /** For one. */
  price: z.number(),
  /** How many of them are no more: loaded into guns, or burnt with a wreck. */
  spent: whole,
  /** Of an individual item, afterwards. */
  damage: z.number(),
});

/** How far a ship has come with its present order to dock, trade or collect. */
const errand = z.object({
  /** The order's `orderedAt`, and the unit or wreck that it is going to. */
  since: whole,
  at: whole,
  /** The tick on which it got there, or -1. */
  arrivedAt: whole,
  /** What is crossing, how many have, and how many more are expected to. */
  item: z.string(),
  moved: whole,
  left: whole,
  /** The seconds that one takes, and those spent on the next. */
  seconds: z.number(),
  work: z.number(),
  /** The place in `entries` of the entry that it is adding to, or -1. */
  entry: whole,
});

export const tradeSchema = z.object({
  /** False until there is any cargo, market or errand. Nothing looks at the rest before. */
  inUse: z.boolean(),
  /** Only those with something in them. The hold of a destroyed unit is a crate, which lies where it died. */
  holds: byUnit(z.array(lot)),
  markets: byUnit(market),
  /** The cargo skill of crews for which the scenario gives one. */
  skills: byUnit(z.number()),
  /** The unit that each ship is docked at. */
  docked: byUnit(whole),
  errands: byUnit(errand),
  pickups: z.array(pickup),
  pickupsMade: whole,
  /** Where each individual item entered the battle, at its serial less one. */
  origins: z.array(
    z.object({ item: z.string(), tick: whole, unit: whole, faction: whole, damage: z.number() }),
  ),
  /** The trade ledger, oldest first. */
  entries: z.array(entry),
  /** For `<delivered>`. */
  deliveries: z.record(z.string(), z.object({ at: whole, faction: whole, item: z.string(), amount: whole })),
  /** The latest few. */
  refusals: z.array(z.object({ tick: whole, unit: whole, at: whole, reason: z.string() })),
});

export type TradeState = z.infer<typeof tradeSchema>;
export type Lot = z.infer<typeof lot>;
export type Offer = z.infer<typeof offer>;
export type MarketState = z.infer<typeof market>;
export type Pickup = z.infer<typeof pickup>;
export type LedgerEntry = z.infer<typeof entry>;
export type Errand = z.infer<typeof errand>;

export function freshTrade(): TradeState {
  return {
    inUse: false,
    holds: {},
    markets: {},
    skills: {},
    docked: {},
    errands: {},
    pickups: [],
    pickupsMade: 0,
    origins: [],
    entries: [],
    deliveries: {},
    refusals: [],
  };
}

/** The units in one of the records, in order of arrival, each with its value. */
export function eachUnitIn<Value>(record: Partial<Record<number, Value>>): [unit: number, value: Value][] {
  return Object.entries(record).map(([unit, value]) => [Number(unit), value as Value]);
}

export function strikeOut(record: Partial<Record<number, unknown>>, unit: number): void {
  Reflect.deleteProperty(record, unit);
}
