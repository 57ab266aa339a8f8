import * as z from 'zod';

export const SEATS = ['none', 'command', 'pilot', 'turret'] as const;

const whole = z.number().int();
const axis = z.number().min(-1).max(1);

/** What the player's hands are doing. It holds until the next one. */
export const stickSchema = z.object({
  thrust: axis,
  /** Positive is to starboard, and clockwise. */
  strafe: axis,
  turn: axis,
  brake: z.boolean(),
  /** A heading to turn toward, which outranks `turn`. */
  face: z.number().optional(),
  /** Where the player looks: metres from the ship's centre, along the table's axes. */
  aimX: z.number(),
  aimY: z.number(),
  guns: z.boolean(),
  missiles: z.boolean(),
});

export type Stick = z.infer<typeof stickSchema>;

export const IDLE_STICK: Stick = {
  thrust: 0,
  strafe: 0,
  turn: 0,
  brake: false,
  aimX: 0,
  aimY: 0,
  guns: false,
  missiles: false,
};

/** The part of the state that the player's commands keep. */
export const playerSchema = z.object({
  seat: z.enum(SEATS),
  /** The unit that the player flies or rides, the turret that they work, and the target that they chose, or -1. */
  unit: whole,
  gun: whole,
  lock: whole,
  stick: stickSchema,
  /** Triggers that were pulled since the last tick. A tap between two ticks still fires. */
  tapped: z.object({ guns: z.boolean(), missiles: z.boolean() }),
  /** To be used or fired on the next tick: the ship's abilities and the scenario's triggers, by their numbers. */
  abilities: z.array(whole),
  triggers: z.array(whole),
  /** Offers to surrender that wait for the player, each until some tick, and the units that were refused. */
  offers: z.array(
    z.object({
      unit: whole,
      to: whole,
      until: whole,
      accepted: z.boolean().optional(),
      /** The number of an objective that accepting would fail. */
      fails: whole.optional(),
    }),
  ),
  refused: z.array(whole),
  /** Set while a claim of victory waits for the next tick. */
  claims: z.literal(true).optional(),
});

export type Player = z.infer<typeof playerSchema>;

export function absentPlayer(): Player {
  const tapped = { guns: false, missiles: false };
  return {
    seat: 'none',
    unit: -1,
    gun: -1,
    lock: -1,
    stick: IDLE_STICK,
    tapped,
    abilities: [],
    triggers: [],
    offers: [],
    refused: [],
  };
}
