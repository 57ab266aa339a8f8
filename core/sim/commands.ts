import * as z from 'zod';
import { ROLES } from '../content/definitions/turret';
import { MOST_AMOUNT, MOST_PRICE } from '../scenario/elements/cargo';
import { STANCES } from '../scenario/elements/objects';
import { DEALS } from '../scenario/elements/orders';
import { TABLE_METRES } from '../scenario/elements/table';
import { SEATS, stickSchema } from './player/state';

/** A unit's row, a gun's number on its hull, or -1 for none. One that is not there makes its command do nothing. */
const number = z.number().int().min(-1);
const units = z.array(number);
const guns = z.array(z.object({ unit: number, gun: number }));
const metres = z.number().min(-TABLE_METRES).max(TABLE_METRES);

const count = z.number().int().min(1).max(MOST_AMOUNT);

const order = z.discriminatedUnion('tag', [
  z.object({ tag: z.literal('move'), x: metres, y: metres }),
  /** `range` is the distance to keep from the target. */
  z.object({ tag: z.literal('attack'), target: number, range: z.number().min(0).max(1e6).optional() }),
  z.object({ tag: z.enum(['guard', 'capture']), target: number }),
  /** `collect` takes a wreck too, or -1 for every crate and pickup, nearest first. */
  z.object({ tag: z.enum(['dock', 'collect']), at: number }),
  z.object({ tag: z.enum(['hold', 'flee', 'stop']) }),
]);

/** All that reaches a running battle from outside. A command is obeyed between two ticks. */
export const commandSchema = z.discriminatedUnion('type', [
  /** The debugger fires a trigger, by its place in the file. */
  z.object({ type: z.literal('fire-trigger'), trigger: number }),
  z.object({ type: z.literal('seat'), seat: z.enum(SEATS), unit: number.optional(), gun: number.optional() }),
  stickSchema.extend({ type: z.literal('stick') }),
  z.object({ type: z.literal('lock'), target: number }),
  z.object({ type: z.literal('ability'), number }),
  z.object({ type: z.literal('order'), units, order, queue: z.boolean() }),
  /** Hands units to the faction's commander, and takes them back. An order takes its units back too. */
  z.object({ type: z.literal('delegate'), units }),
  z.object({ type: z.literal('take-back'), units }),
  /** Moves units within their deployment zones, all or none, and only before the first tick. Headings are in degrees. */
  z.object({
    type: z.literal('place'),
    places: z.array(
      z.object({ unit: number, x: metres, y: metres, heading: z.number().min(-3600).max(3600) }),
    ),
  }),
  z.object({ type: z.literal('stance'), units, stance: z.enum(STANCES) }),
  z.object({ type: z.literal('focus'), guns, target: number }),
  z.object({ type: z.literal('role'), guns, role: z.enum(ROLES) }),
  z.object({ type: z.literal('priority'), guns, priority: z.array(z.string()) }),
  /** Sends people, by their numbers aboard, to a post of their deck. With -1 they run themselves again. */
  z.object({ type: z.literal('man'), unit: number, people: z.array(number), post: number }),
  /** Claims a victory that is certain. */
  z.object({ type: z.literal('claim') }),
  z.object({ type: z.literal('surrender'), unit: number, accept: z.boolean() }),
  /** The ship docks at `at` if it has not, makes the deal, and goes on with its orders. Items are given by key. */
  z.object({
    type: z.literal('trade'),
    unit: number,
    at: number,
    deal: z.enum(DEALS),
    item: z.string().optional(),
    amount: count.optional(),
    serial: count.optional(),
  }),
  /** Drops a ship's deals, and leaves its other orders. */
  z.object({ type: z.literal('cancel-deals'), unit: number }),
  /** Lets a faction, given by its number, collect some of a unit's cargo. */
  z.object({
    type: z.literal('pickup'),
    unit: number,
    faction: number,
    item: z.string(),
    amount: count.optional(),
    serial: count.optional(),
    price: z.number().min(0).max(MOST_PRICE),
  }),
  z.object({ type: z.literal('withdraw-pickup'), number }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
