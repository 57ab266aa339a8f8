/** Planning and playing a search for prices. */
import type { Catalog } from '../../core/content/catalog';
import { commandLine, seedWords } from '../../core/lab/command';
import { foughtOf, setupOfBattle, type Remains } from '../../core/lab/pricing/battle';
import { fieldOf, type Contender } from '../../core/lab/pricing/field';
import type { Field } from '../../core/lab/pricing/fleets';
import { pricesOf, type Pricing } from '../../core/lab/pricing/result';
import { PriceSearch, type PlannedBattle, type SearchTerms } from '../../core/lab/pricing/search';
import { usualRuns, type PricingTerms } from '../../core/lab/pricing/terms';
import { checkSeeds } from '../../core/lab/plan';
import { activeMods } from '../../core/sim/setup';
import { runOnThreads } from '../worker-pool';
import type { PlayOptions } from './play';
import { SHELL, type StudySource } from './prepare';
import type { RunTask } from './run-worker';

export interface PricingPlan {
  catalog: Catalog;
  field: Field<Contender>;
  terms: SearchTerms;
  about: Pick<Pricing, 'mods' | 'leftOut' | 'warnings' | 'command'>;
}

/** Throws a BadStudy. */
export function preparePricing(
  catalog: Catalog,
  asked: PricingTerms,
  { words, ...about }: StudySource,
): PricingPlan {
  const { ships, firstSeed, points } = asked;
  const field = fieldOf(catalog, ships);
  const runs = asked.runs ?? usualRuns(field.designs.filter(({ isPriced }) => isPriced).length);
  checkSeeds({ firstSeed, runs });
  const own = ['--price', ships.join(), ...(points === undefined ? [] : ['--points', `${points}`])];
  const command = commandLine({
    shell: SHELL,
    words: ['sandtable', 'balance', ...words, ...own, ...seedWords(firstSeed, runs)],
  });
  return {
    catalog,
    field,
    terms: { runs, firstSeed, points },
    about: { mods: activeMods({ catalog }), ...about, command },
  };
}

/** No round starts before the last has ended, so the number of threads changes nothing. If it is stopped, the battles so far count. */
export async function playPricing(
  { catalog, field, terms, about }: PricingPlan,
  playing: PlayOptions,
): Promise<Pricing> {
  const ships = field.designs.map(({ ship }) => ship);
  const search = new PriceSearch(field, terms);
  const answers = new Map<PlannedBattle, Remains>();
  let round = search.nextRound();
  let taken = 0;
  const record = (): void => {
    // Only those before the first that is unfinished count, or short battles would be favoured.
    const open = round.findIndex((battle) => !answers.has(battle));
    search.record(
      round
        .slice(0, open < 0 ? undefined : open)
        .map((battle) => foughtOf(battle, answers.get(battle) as Remains)),
    );
    answers.clear();
  };
  await runOnThreads<PlannedBattle, Remains>({
    script: playing.worker,
    threads: Math.min(playing.jobs, terms.runs),
    ahead: 2,
    signal: playing.signal,
    take: () => (taken < round.length ? round[taken++] : undefined),
    messageOf: (battle): RunTask => ({
      wanted: 'remains',
      setup: JSON.stringify(setupOfBattle(catalog, ships, battle)),
    }),
    onAnswer(battle, remains) {
      answers.set(battle, remains);
      playing.onProgress(search.played + answers.size, terms.runs);
    },
    refill() {
      record();
      [round, taken] = [search.nextRound(), 0];
      return round.length > 0;
    },
  });
  record();
  return {
    runs: search.played,
    planned: terms.runs,
    measuredAgainst: field.designs.filter(({ isPriced }) => !isPriced).length,
    prices: pricesOf(field.designs, search.findings()),
    ...about,
  };
}
