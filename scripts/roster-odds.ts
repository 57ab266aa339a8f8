/** Skirmishes between two sides at equal cost, which the crews alone fight. */
import type { Catalog } from '../core/content/catalog';
import { generateSkirmish } from '../core/scenario/generators/skirmish';
import { randomSide, USUAL_SKIRMISH, type SideOptions } from '../core/scenario/generators/skirmish-terms';
import { viewScenario } from '../core/scenario/view';
import { withCommanders } from '../core/sim/commander/appoint';
import { setUp } from '../core/sim/setup';
import { startBattle } from '../core/sim/start';
import { step } from '../core/sim/step';

const FIRST_SIDES_SCORE = { victory: 1, draw: 0.5, defeat: 0 };

type Pair = readonly Partial<SideOptions>[];

function scoreOfFirst(catalog: Catalog, pair: Pair, points: number, seed: number): number {
  const sides = pair.map((side, i) => ({ ...randomSide(i + 1), ...side }));
  const { document, sides: made } = generateSkirmish(catalog, { ...USUAL_SKIRMISH, seed, points, sides });
  const setup = setUp(viewScenario(document, { catalog }));
  const battle = startBattle(withCommanders(setup, { [made[1].id]: 'none' }), []);
  while (!battle.state.result) step(battle);
  return FIRST_SIDES_SCORE[battle.state.result.outcome];
}

/** How many of some seeds' fights the first of a pair wins. They trade sides on even seeds, and a draw counts half. */
export function winsOf(catalog: Catalog, pair: Pair, points: number, seeds: readonly number[]): number {
  return seeds.reduce(
    (wins, seed) =>
      wins +
      (seed % 2 === 0
        ? 1 - scoreOfFirst(catalog, pair.toReversed(), points, seed)
        : scoreOfFirst(catalog, pair, points, seed)),
    0,
  );
}

export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((item, i) => items.slice(i + 1).map((other): [Item, Item] => [item, other]));
}
