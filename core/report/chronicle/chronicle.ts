import * as z from 'zod';

/**
 * What the report needs to know of a battle's past, as plain data. Units, hulls and factions are given by
 * number, with -1 for none, and times in ticks. It grows with the units, but not with the battle's length.
 */

const whole = z.number().int();
const byFaction = z.array(z.number());

/** One unit. Without `unit`, a faction's units of one hull; without `hull` too, the whole faction. */
const party = z.object({ unit: whole, hull: whole, faction: whole });

/** The part of an event that falls to one mount, section or module. */
const share = z.object({ name: z.string(), part: z.string(), count: whole, amount: z.number() });

/** All that one party did of one kind to another in a round. */
const reported = z.object({
  /** When it first happened. */
  tick: whole,
  who: party,
  whom: party,
  /** The status, the manoeuvre, the ability's id, and so on. */
  what: z.string(),
  count: whole,
  amount: z.number(),
  /** The mounts that fired, or the modules that were lost. */
  means: z.array(share),
  /** The sections and modules that were struck. A shield has no name. */
  places: z.array(share),
});

export const REPORT_EVENT_KINDS = [
  'mission-start',
  'message',
  'spawn',
  'relation',
  'defect',
  'hostile',
  'manoeuvre',
  'target',
  'launch',
  'recover',
  'deal',
  'ability',
  'perk',
  'intercept',
  'mine',
  'hit',
  'damage',
  'module',
  'rout',
  'surrender',
  'status',
  'boarding',
  'capture',
  'despawn',
  'objective',
  'pay',
  'mission-end',
] as const;

/** A round's events of one kind. `grain` counts how often they had to be told more coarsely. */
const passage = z.object({ grain: whole, deeds: z.array(reported) });

const sample = z.object({
  tick: whole,
  /** The health and armor of each faction's active units, and how many of those there are. */
  strength: byFaction,
  active: byFaction,
  /** Metres between the nearest two enemies, or -1. */
  gap: z.number(),
});

const round = z.object({
  from: whole,
  /** How things stood at its end. The last round has none yet. */
  end: sample.optional(),
  dealt: byFaction,
  passages: z.partialRecord(z.enum(REPORT_EVENT_KINDS), passage),
});

/** What a mount's shots did, in a battle that has `isItemised`. */
const results = z.object({
  /** The damage to each layer of units. */
  shield: z.number(),
  armor: z.number(),
  hull: z.number(),
  /** Hits on units by a blast, and by a shot that had gone through another hull. */
  blasted: whole,
  pierced: whole,
  /** Hits that brought a perk, and that came from outside a shield's arc. */
  perks: whole,
  unshielded: whole,
  /** Its mines. */
  laid: whole,
  triggered: whole,
  swept: whole,
  expired: whole,
});

/** What one mount did for one faction. A captured unit's mounts have served two. */
const service = z.object({
  mount: z.string(),
  faction: whole,
  firstTarget: whole,
  shots: whole,
  hits: whole,
  damage: z.number(),
  results: results.optional(),
});

const career = z.object({
  arrivedAt: whole,
  firstTarget: whole,
  firstTargetAt: whole,
  services: z.array(service),
  intercepts: whole,
  taken: z.number(),
  /** Whether it was despawned, which the battle counts as an escape. */
  withdrawn: z.boolean(),
  /** Those who have hurt it most. */
  attackers: z.array(z.object({ unit: whole, damage: z.number() })),
  /** The last damage that it took: from a mount of `by`, or else from a `cause`. */
  blow: z
    .object({
      by: whole,
      mount: z.string(),
      cause: z.string(),
      section: z.string(),
      module: z.string(),
      damage: z.number(),
      /** The unit whose death blast it was. */
      wreck: whole.optional(),
    })
    .optional(),
  /** The hits that it took from outside its shield's arc. */
  unshielded: z.object({ hits: whole, damage: z.number() }).optional(),
  /** The ticks that it has spent cloaked, without a spell that is still going on, and when that one began, or -1. */
  cloak: z.object({ ticks: whole, since: whole }).optional(),
  /** How many mines it has swept. */
  swept: whole.optional(),
  /** If it blew up: the first unit of its chain, and the damage to its own side and to others. */
  deathBlast: z.object({ tick: whole, first: whole, friendly: z.number(), other: z.number() }).optional(),
});

/** What one faction has done to another, and the blow that began it. */
const front = z.object({ damage: z.number(), tick: whole, unit: whole, target: whole });

export const chronicleSchema = z.object({
  /** As `state.hostile` was at the start. */
  hostileAtFirst: z.array(whole),
  /** At `attacker * factions + victim`. */
  fronts: z.array(front),
  careers: z.array(career),
  rounds: z.array(round),
  samples: z.array(sample).min(1),
  ticksPerSample: whole.positive(),
  /** The key of the gallery's scenario that it was started from, under which its medal is kept. */
  galleryKey: z.string().optional(),
  /** Whether the debugger has changed it. */
  isDebugged: z.boolean().optional(),
});

export type Chronicle = z.infer<typeof chronicleSchema>;
export type Party = z.infer<typeof party>;
export type Share = z.infer<typeof share>;
export type ReportEvent = z.infer<typeof reported>;
export type ReportEventKind = (typeof REPORT_EVENT_KINDS)[number];
export type Passage = z.infer<typeof passage>;
export type Sample = z.infer<typeof sample>;
export type Round = z.infer<typeof round>;
export type Service = z.infer<typeof service>;
export type Results = z.infer<typeof results>;
export type Career = z.infer<typeof career>;
