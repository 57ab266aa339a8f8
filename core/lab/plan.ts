import { displayName } from '../content/definitions/common';
import { designName } from '../content/fits/designs';
import { newestOf } from '../formats/stored';
import { STUDY } from '../formats/study';
import { LIMITS } from '../limits';
import { hashData } from '../math/hash';
import { areAllies } from '../scenario/factions';
import { MOST_SEED } from '../scenario/elements/scenario';
import type { ScenarioView } from '../scenario/view';
import { hashSetup, RULES_VERSION } from '../sim/save';
import { setUp, type Setup } from '../sim/setup';
import { BadStudy, type Series, type Study, type Terms } from './study';
import { withPlacesTraded } from './swap';

/** One series before it is played. */
export interface PlannedSeries extends Pick<Series, 'label' | 'value' | 'pair'> {
  view: ScenarioView;
}

/** A study before it is played. */
export interface StudyPlan {
  /** It has no runs yet. */
  study: Study;
  tables: PlannedSeries[];
  terms: Terms;
}

export function isSwapped({ terms }: StudyPlan, seed: number): boolean {
  return (terms.swapSides || terms.matchup !== undefined) && seed % 2 === 0;
}

/** A run that is not swapped is the very battle that `sandtable run --seed` plays. */
export function setupOfRun(plan: StudyPlan, series: number, seed: number): Setup {
  const setup = setUp(plan.tables[series].view, seed);
  return isSwapped(plan, seed) ? withPlacesTraded(setup) : setup;
}

export function checkSeeds({ firstSeed, runs }: Pick<Terms, 'firstSeed' | 'runs'>): void {
  if (firstSeed + runs - 1 > MOST_SEED) throw new BadStudy(`the seeds would pass the highest, ${MOST_SEED}`);
}

export function planStudy(
  head: Omit<Study, 'format' | 'rules' | 'fingerprint' | 'series'>,
  tables: PlannedSeries[],
  terms: Terms,
): StudyPlan {
  const total = terms.runs * tables.length;
  if (total > LIMITS.studyRuns)
    throw new BadStudy(`that is ${total} runs in all, and the limit is ${LIMITS.studyRuns}`);
  checkSeeds(terms);
  const setups = tables.map(({ view }) => setUp(view, 0));
  const series = tables.map(({ label, value, pair }, i): Series => {
    const { scenario, ships, weapons, abilities, perks } = setups[i];
    const means = [weapons, abilities, perks].flatMap((group) =>
      Object.values<{ id: string; name?: string }>(group),
    );
    return {
      label,
      value,
      pair,
      factions: scenario.factions.map((faction) => ({
        id: faction.id,
        name: displayName(faction),
        color: faction.color ?? '',
        side: (scenario.factions.find((other) => areAllies(faction, other)) ?? faction).id,
      })),
      names: [
        ...Object.entries(ships).map(([key, ship]): [string, string] => [key, designName(ship)]),
        ...means.map((each): [string, string] => [each.id, displayName(each)]),
      ],
      runs: [],
    };
  });
  const fingerprint = hashData([
    RULES_VERSION,
    terms.swapSides || terms.matchup !== undefined,
    setups.map(hashSetup),
  ]);
  return {
    study: { format: newestOf(STUDY), ...head, rules: RULES_VERSION, fingerprint, series },
    tables,
    terms,
  };
}
