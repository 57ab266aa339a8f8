import { displayName } from '../content/definitions/common';
import { designName } from '../content/fits/designs';
import { newestOf } from '../formats/stored';
import { STUDY } from '../formats/study';
import { LIMITS } from '../limits';
import { hashData } from '../math/hash';
import { appointed, whyNotAppointed } from '../scenario/commanders';
import { areAllies } from '../scenario/factions';
import { MOST_SEED } from '../scenario/elements/scenario';
import type { ScenarioView } from '../scenario/view';
import { hashSetup, RULES_VERSION } from '../sim/save';
import { setUp, type Setup } from '../sim/setup';
import { BadStudy, UnknownFaction, type Series, type Study, type Terms } from './study';
import { withPlacesTraded } from './swap';

/** One series before it is played. */
export interface PlannedSeries extends Pick<Series, 'label' | 'value' | 'pair'> {
  view: ScenarioView;
  /** Where each seed has a table of its own. `view` then holds every design that can be drawn. */
  draw?: (seed: number) => ScenarioView;
  /** What else the draws depend on. */
  drawnFrom?: unknown;
}

/** A study before it is played. */
export interface StudyPlan {
  /** It has no runs yet. */
  study: Study;
  tables: PlannedSeries[];
  terms: Terms;
}

function swaps({ swapSides, matchup, mirror }: Terms): boolean {
  return swapSides || (matchup ?? mirror) !== undefined;
}

export function isSwapped({ terms }: StudyPlan, seed: number): boolean {
  return swaps(terms) && seed % 2 === 0;
}

export function viewOfRun({ tables, terms }: StudyPlan, series: number, seed: number): ScenarioView {
  const { view, draw } = tables[series];
  return draw ? appointed(draw(seed), terms.commanders) : view;
}

/** A run that is not swapped is the very battle that `sandtable run --seed` plays. */
export function setupOfRun(plan: StudyPlan, series: number, seed: number): Setup {
  const setup = setUp(viewOfRun(plan, series, seed), seed);
  return isSwapped(plan, seed) ? withPlacesTraded(setup) : setup;
}

export function checkSeeds({ firstSeed, runs }: Pick<Terms, 'firstSeed' | 'runs'>): void {
  if (firstSeed + runs - 1 > MOST_SEED) throw new BadStudy(`the seeds would pass the highest, ${MOST_SEED}`);
}

export function planStudy(
  head: Omit<Study, 'format' | 'rules' | 'fingerprint' | 'series'>,
  written: PlannedSeries[],
  terms: Terms,
): StudyPlan {
  const total = terms.runs * written.length;
  if (total > LIMITS.studyRuns)
    throw new BadStudy(`that is ${total} runs in all, and the limit is ${LIMITS.studyRuns}`);
  checkSeeds(terms);
  const ids = written[0].view.scenario.factions.map(({ id }) => id);
  const fault = whyNotAppointed(terms.commanders ?? {}, ids);
  if (fault) throw new UnknownFaction(fault);
  const tables = written.map((table) => ({ ...table, view: appointed(table.view, terms.commanders) }));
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
        ...(faction.commander !== 'none' && { commander: faction.commander }),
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
    swaps(terms),
    setups.map(hashSetup),
    ...tables.flatMap(({ drawnFrom }) => drawnFrom ?? []),
  ]);
  return {
    study: { format: newestOf(STUDY), ...head, rules: RULES_VERSION, fingerprint, series },
    tables,
    terms,
  };
}
