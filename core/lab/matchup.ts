import type { Catalog } from '../content/catalog';
import { fleetReach } from '../scenario/generators/fleets';
import { entriesOf, type Warship } from '../scenario/generators/warships';
import { fleetElements, requirementsFor } from '../scenario/generators/writing';
import { viewScenario, type ScenarioView } from '../scenario/view';
import { newDocument, newElement } from '../xml/edit';
import { armedDesigns, keyOfDesign, namerOf, onlyKeyNamed } from './designs';
import { rateOf, type Rate } from './statistics';
import { BadStudy, MOST_MATCHED, type Study } from './study';

/** Without a budget, each fleet is worth this many of the dearer ship. */
const USUAL_SHIPS = 3;
export const MOST_SHIPS = 500;
export const MATCH_SECONDS = 600;
/** Fleets start this multiple of the longer range apart, but no farther than the second. */
const STAND_OFF = 1.2;
const FARTHEST = 6000;

export function startingGap(ships: readonly Warship[]): number {
  return Math.min(FARTHEST, STAND_OFF * Math.max(1000, ...ships.map(({ range }) => range)));
}

/** The ship, station or fit that a name stands for, with or without its mod. */
export function matchableNamed(catalog: Catalog, name: string): Warship {
  const all = armedDesigns(catalog);
  const keys = all.map(keyOfDesign);
  return all[keys.indexOf(onlyKeyNamed(keys, name, 'armed ship, station or fit'))];
}

export function modsOfKeys(keys: readonly string[]): string[] {
  return [...new Set(keys.map((key) => key.split(':')[0].toLowerCase()))];
}

/** How many of each make the fleets most nearly equal in cost, with the dearer within a quarter of the budget. */
export function evenCounts(a: number, b: number, points = USUAL_SHIPS * Math.max(a, b)): [number, number] {
  if (a < b) return evenCounts(b, a, points).reverse() as [number, number];
  const wanted = Math.max(1, Math.round(points / a));
  const spare = Math.min(20, Math.ceil(wanted / 4));
  const options = Array.from({ length: 2 * spare + 1 }, (_, i) => Math.max(1, wanted - spare + i)).map(
    (count) => {
      const others = Math.round((count * a) / b);
      return { count, others, gap: Math.round(Math.abs((others * b) / (count * a) - 1) * 200) };
    },
  );
  const [best] = options.sort(
    (x, y) => x.gap - y.gap || Math.abs(x.count - wanted) - Math.abs(y.count - wanted),
  );
  return [best.count, best.others];
}

export interface Matchup {
  label: string;
  pair: [string, string];
  view: ScenarioView;
}

function matchupOf(
  catalog: Catalog,
  ships: [Warship, Warship],
  nameOf: (ship: Warship) => string,
  points: number | undefined,
): Matchup {
  const counts = evenCounts(ships[0].cost, ships[1].cost, points);
  const names = ships.map(nameOf);
  const label = `${counts[0]} ${names[0]} against ${counts[1]} ${names[1]}`;
  if (Math.max(...counts) > MOST_SHIPS)
    throw new BadStudy(
      `${label} is past the limit of ${MOST_SHIPS} ships a side; give fewer points, or types of nearer cost`,
    );
  const needs = requirementsFor(catalog, ships.flatMap(entriesOf));
  const gap = startingGap(ships);
  const sides = ['blue', 'red'].map((id, side) => {
    const fleet = Array<Warship>(counts[side]).fill(ships[side]);
    const at = { x: (side === 0 ? -1 : 1) * (gap / 2 + fleetReach(fleet)), y: 0, heading: 180 * side };
    return {
      faction: newElement('faction', { id, name: names[side] }),
      units: fleetElements(fleet, at, needs, () => ({}), { faction: id }),
    };
  });
  const root = newElement('scenario', { name: label, spectate: true, 'time-limit': MATCH_SECONDS }, [
    ...needs.requires,
    ...sides.map(({ faction }) => faction),
    ...sides.flatMap(({ units }) => units),
  ]);
  return {
    label,
    pair: [keyOfDesign(ships[0]), keyOfDesign(ships[1])],
    view: viewScenario(newDocument('', root), { catalog }),
  };
}

/** Each of some types against each other one, at equal cost. */
export function matchupsOf(catalog: Catalog, names: readonly string[], points?: number): Matchup[] {
  const ships = [...new Set(names.map((name) => matchableNamed(catalog, name)))];
  if (ships.length < 2 || ships.length > MOST_MATCHED)
    throw new BadStudy(`a matchup needs 2 to ${MOST_MATCHED} different types`);
  const nameOf = namerOf(ships);
  return ships.flatMap((ship, i) =>
    ships.slice(i + 1).map((other) => matchupOf(catalog, [ship, other], nameOf, points)),
  );
}

export interface Matrix {
  types: ({ key: string; name: string; verdict: 'too strong' | 'too weak' | undefined } & Rate)[];
  /** The row's score against the column, in which a draw counts half, and the number of that series. */
  cells: (({ series: number } & Rate) | undefined)[][];
}

/** A type is out of line when the whole interval of its score lies beyond these. */
const FAIR = [0.4, 0.6];

export function matrixOf({ series }: Study): Matrix {
  const keys = [...new Set(series.flatMap(({ pair }) => pair ?? []))];
  const cells: Matrix['cells'] = keys.map(() => keys.map(() => undefined));
  const totals = keys.map((key) => ({ key, name: key, score: 0, runs: 0 }));
  series.forEach(({ pair, factions, runs }, number) => {
    pair?.forEach((key, side) => {
      const { id, name } = factions[side];
      const score = runs.reduce(
        (sum, { winners }) => sum + (winners.length === 0 ? 0.5 : Number(winners.includes(id))),
        0,
      );
      const total = totals[keys.indexOf(key)];
      if (runs.length > 0)
        cells[keys.indexOf(key)][keys.indexOf(pair[1 - side])] = {
          series: number,
          ...rateOf(score, runs.length),
        };
      Object.assign(total, { name, score: total.score + score, runs: total.runs + runs.length });
    });
  });
  const types = totals.map(({ key, name, score, runs }): Matrix['types'][number] => {
    const rate = rateOf(score, runs);
    return {
      key,
      name,
      ...rate,
      verdict: rate.low > FAIR[1] ? 'too strong' : rate.high < FAIR[0] ? 'too weak' : undefined,
    };
  });
  return { types, cells };
}
