import { percent } from '../number-text';
import { quantile, rateOf, signTest, type Rate } from './statistics';
import { BadStudy, type Run, type Series } from './study';

/** The mean for a run of one faction's type or weapon. */
export interface MeanPerRun {
  faction: string;
  id: string;
  name: string;
  mean: number;
}

export interface SeriesSummary {
  label: string;
  value?: number;
  runs: number;
  draws: number;
  /** A rate is of all runs, draws too. */
  factions: ({ id: string; name: string; wins: number } & Rate)[];
  /** Allies, who win together, as one. With the draws, these rates add up to 1. */
  sides: ({ factions: string[]; name: string; wins: number } & Rate)[];
  seconds: Record<'least' | 'tenth' | 'median' | 'ninth' | 'most', number>;
  survivors: (MeanPerRun & { fielded: number })[];
  damage: Record<'types' | 'weapons', MeanPerRun[]>;
}

function sharesOf({ runs, names }: Series, tallyOf: (run: Run) => Run['fielded']): MeanPerRun[] {
  const sums = new Map<string, number>();
  for (const run of runs)
    for (const [key, amount] of Object.entries(tallyOf(run))) sums.set(key, (sums.get(key) ?? 0) + amount);
  const known = new Map(names);
  return [...sums]
    .sort(([a, one], [b, other]) => other - one || (a < b ? -1 : 1))
    .map(([key, sum]) => {
      const [faction, id] = key.split(' ');
      return { faction, id, name: known.get(id) ?? id, mean: sum / runs.length };
    });
}

export function sidesOf({ factions }: Series): { factions: string[]; name: string }[] {
  return [...new Set(factions.map(({ side }) => side))].map((side) => {
    const allies = factions.filter((faction) => faction.side === side);
    return { factions: allies.map(({ id }) => id), name: allies.map(({ name }) => name).join(' and ') };
  });
}

export function summariseSeries(series: Series): SeriesSummary {
  const { label, value, runs, factions } = series;
  const lengths = runs.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const [least, tenth, median, ninth, most] = [0, 0.1, 0.5, 0.9, 1].map((share) => quantile(lengths, share));
  const left = sharesOf(series, (run) => run.survivors);
  const winsOf = (ids: string[]): { wins: number } & Rate => {
    const wins = runs.filter(({ winners }) => winners.some((id) => ids.includes(id))).length;
    return { wins, ...rateOf(wins, runs.length) };
  };
  return {
    label,
    value,
    runs: runs.length,
    draws: runs.filter(({ winners }) => winners.length === 0).length,
    factions: factions.map(({ id, name }) => ({ id, name, ...winsOf([id]) })),
    sides: sidesOf(series).map((side) => ({ ...side, ...winsOf(side.factions) })),
    seconds: { least, tenth, median, ninth, most },
    survivors: sharesOf(series, (run) => run.fielded).map((share) => ({
      ...share,
      fielded: share.mean,
      mean: left.find(({ faction, id }) => faction === share.faction && id === share.id)?.mean ?? 0,
    })),
    damage: {
      types: sharesOf(series, (run) => run.damage.types),
      weapons: sharesOf(series, (run) => run.damage.weapons),
    },
  };
}

export interface WinRateChange {
  id: string;
  name: string;
  before: number;
  after: number;
  /** The seeds that it wins only after, and only before. */
  gained: number;
  lost: number;
  /** The chance of so uneven a split if the edit did nothing. */
  p: number;
  isReal: boolean;
}

export interface Comparison {
  /** The seeds that both played. */
  runs: number;
  /** Whether each of them went exactly as before. */
  isSame: boolean;
  factions: WinRateChange[];
}

const SIGNIFICANCE = 0.05;

/** Compares the runs of the same seeds, by McNemar's exact test. */
export function compareSeries(before: Series, after: Series): Comparison {
  const earlier = new Map(before.runs.map((run) => [run.seed, run]));
  const pairs = after.runs.flatMap((run) => {
    const old = earlier.get(run.seed);
    return old?.swapped === run.swapped ? { old, run } : [];
  });
  if (pairs.length === 0)
    throw new BadStudy('the two studies have no seed in common, with the sides in the same places');
  const shared = after.factions.filter(({ id }) => before.factions.some((faction) => faction.id === id));
  if (shared.length === 0) throw new BadStudy('the two studies have no faction in common');
  const factions = shared.map(({ id, name }) => {
    const count = (was: boolean, is: boolean): number =>
      pairs.filter(({ old, run }) => old.winners.includes(id) === was && run.winners.includes(id) === is)
        .length;
    const [kept, gained, lost] = [count(true, true), count(false, true), count(true, false)];
    const p = signTest(gained, lost);
    return {
      id,
      name,
      before: (kept + lost) / pairs.length,
      after: (kept + gained) / pairs.length,
      gained,
      lost,
      p,
      isReal: p < SIGNIFICANCE,
    };
  });
  return { runs: pairs.length, isSame: pairs.every(({ old, run }) => old.hash === run.hash), factions };
}

export function percentOf(share: number): string {
  return percent(share, 1);
}

export function describeChange({ name, before, after, p, isReal }: WinRateChange): string {
  const odds = p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`;
  return `${name}: from ${percentOf(before)} to ${percentOf(after)}, which ${isReal ? 'is more than noise' : 'may be noise'} (${odds})`;
}
