import * as z from 'zod';
import { newestOf } from '../formats/stored';
import { STUDY } from '../formats/study';
import { LIMITS } from '../limits';
import { COMMANDER_LEVELS } from '../scenario/elements/objects';
import { MOST_SEED } from '../scenario/elements/scenario';

/** Why a study cannot be made, merged or compared, in words for the user. */
export class BadStudy extends Error {}

/** The terms name a faction that the scenario lacks. */
export class UnknownFaction extends BadStudy {}

export const USUAL_RUNS = 100;
export const MOST_STEPS = 50;
export const MOST_MATCHED = 24;

/** What to play. Without a matchup or mirrored fleets it is about a scenario. */
export const termsSchema = z.object({
  /** For each series. */
  runs: z.number().int().min(1).max(LIMITS.studyRuns),
  firstSeed: z.number().int().min(0).max(MOST_SEED),
  /** Whether the sides trade places on even seeds. In a matchup and with mirrored fleets they always do. */
  swapSides: z.boolean(),
  matchup: z.object({ ships: z.array(z.string()), points: z.number().positive().optional() }).optional(),
  /** Each seed draws a fleet from one of these rosters, and gives it to both sides. */
  mirror: z
    .object({ rosters: z.array(z.string()).min(1), points: z.number().positive().optional() })
    .optional(),
  /** By the ids of their factions, in place of the scenario's. */
  commanders: z.record(z.string(), z.enum(COMMANDER_LEVELS)).optional(),
  sweep: z
    .object({
      value: z.string(),
      from: z.number(),
      to: z.number(),
      steps: z.number().int().min(2).max(MOST_STEPS),
    })
    .optional(),
});

export type Terms = z.infer<typeof termsSchema>;

/** Keys are a faction's id, a space, and a type's key or a weapon's id. */
const tally = z.record(z.string(), z.number());

const runSchema = z.object({
  seed: z.number().int(),
  swapped: z.boolean(),
  /** Empty for a draw. */
  winners: z.array(z.string()),
  seconds: z.number(),
  hash: z.string(),
  /** Units that took part, and those that were still active at the end. */
  fielded: tally,
  survivors: tally,
  damage: z.object({ types: tally, weapons: tally }),
});

const seriesSchema = z.object({
  label: z.string(),
  /** In a sweep: the value that it was played with. */
  value: z.number().optional(),
  /** In a matchup: the keys of the two types. */
  pair: z.tuple([z.string(), z.string()]).optional(),
  /** A `side` is the id of the first of some allies. A faction that has no commander has no `commander`. */
  factions: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      color: z.string(),
      side: z.string(),
      commander: z.enum(COMMANDER_LEVELS).optional(),
    }),
  ),
  /** What players call each type and weapon, by its key or id. */
  names: z.array(z.tuple([z.string(), z.string()])),
  /** In order of their seeds. */
  runs: z.array(runSchema),
});

/** The arguments of `sandtable balance`, but for the seeds, and the shell of the machine that they are for. */
const callSchema = z.object({ shell: z.enum(['posix', 'powershell']), words: z.array(z.string()) });

/** A study from format 1 has no `file`, `mods` or `call`. */
export const studySchema = z.object({
  format: z.literal(newestOf(STUDY)),
  kind: z.enum(['scenario', 'matchup', 'sweep']),
  title: z.string(),
  /** The name of the scenario's file, after the id of its mod if it lies in one. */
  file: z.string().optional(),
  /** In a sweep: the path of the value. */
  swept: z.string().optional(),
  /** In load order. */
  mods: z.array(z.object({ id: z.string(), version: z.string() })).optional(),
  /** The ids of the enabled mods that were left out for their errors. */
  leftOut: z.array(z.string()).optional(),
  /** Values that may have been read otherwise than they were meant. The command line prints its own. */
  warnings: z.array(z.string()).optional(),
  call: callSchema.optional(),
  rules: z.number().int(),
  /** Stands for all that bears on the runs besides their seeds. Studies that share it can be merged. */
  fingerprint: z.string(),
  series: z.array(seriesSchema).min(1),
});

export type Call = z.infer<typeof callSchema>;
export type Run = z.infer<typeof runSchema>;
export type Series = z.infer<typeof seriesSchema>;
export type Study = z.infer<typeof studySchema>;

/** Such as "blue=admiral, red=none", or just "none". */
export function describeCommanders({ series }: Pick<Study, 'series'>): string {
  const [{ factions }] = series;
  if (factions.every(({ commander }) => !commander)) return 'none';
  return factions.map(({ id, commander = 'none' }) => `${id}=${commander}`).join(', ');
}

export function bySeed(a: Run, b: Run): number {
  return a.seed - b.seed;
}

/** Studies of the same thing over other seeds, as the one study over all those seeds would have come out. */
export function mergeStudies(studies: readonly { name: string; study: Study }[]): Study {
  const [first] = studies;
  const other = studies.find(({ study }) => study.fingerprint !== first.study.fingerprint);
  if (other && describeCommanders(other.study) !== describeCommanders(first.study))
    throw new BadStudy(
      `${other.name} was played with other commanders (${describeCommanders(other.study)}) than ${first.name} (${describeCommanders(first.study)})`,
    );
  if (other)
    throw new BadStudy(
      `${other.name} was played on another scenario, mods, options or rules than ${first.name}`,
    );
  const series = first.study.series.map((own, number) => {
    const owners = new Map<number, string>();
    const runs = studies.flatMap(({ name, study }) => {
      const its = study.series.at(number)?.runs ?? [];
      for (const { seed } of its) {
        if (owners.has(seed))
          throw new BadStudy(
            `${owners.get(seed)} and ${name} both hold seed ${seed}, which would count twice`,
          );
        owners.set(seed, name);
      }
      return its;
    });
    return { ...own, runs: runs.sort(bySeed) };
  });
  return { ...first.study, series };
}
