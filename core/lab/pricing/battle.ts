/** One battle between two mixed fleets: setting it up, and counting what is left of them. */
import type { Catalog } from '../../content/catalog';
import type { Warship } from '../../scenario/generators/warships';
import { isActive, unitNamed } from '../../sim/battle';
import { healthShare } from '../../sim/damage/stats';
import { setUp, type Setup } from '../../sim/setup';
import { startBattle } from '../../sim/start';
import { step } from '../../sim/step';
import { headOn } from '../head-on';
import { startingGap } from '../matchup';
import type { Fought } from './estimate';
import type { PlannedBattle } from './search';

const FACTIONS = ['blue', 'red'];

/** What is left of each unit that the scenario places, by its id. */
export type Remains = Record<string, number>;

const unitId = (side: number, design: number, nth: number): string => `${FACTIONS[side]}-${design}-${nth}`;

/** The fleets meet head-on in clear space, drawn up as in a skirmish. On even seeds they trade places. */
export function setupOfBattle(
  catalog: Catalog,
  ships: readonly Warship[],
  { seed, fleets }: PlannedBattle,
): Setup {
  const sides = seed % 2 === 0 ? [1, 0] : [0, 1];
  const drawnUp = sides.map((side) => ({
    faction: { id: FACTIONS[side] },
    ships: fleets[side]
      .toSorted((a, b) => ships[b.design].radius - ships[a.design].radius)
      .flatMap(({ design, count }) =>
        Array.from({ length: count }, (_, nth) => ({ ship: ships[design], id: unitId(side, design, nth) })),
      ),
  }));
  const gap = startingGap(drawnUp.flatMap((fleet) => fleet.ships.map(({ ship }) => ship)));
  return setUp(headOn(catalog, drawnUp, gap), seed);
}

/** A ship that is still in the fight counts half for that, and half by its health. Launched craft do not count. */
export function playForRemains(setup: Setup): Remains {
  const battle = startBattle(setup, []);
  while (!battle.state.result) step(battle);
  return Object.fromEntries(
    setup.scenario.units.map(({ id = '' }) => {
      const unit = unitNamed(battle, id);
      return [id, isActive(battle, unit) ? (1 + healthShare(battle, unit)) / 2 : 0];
    }),
  );
}

export function foughtOf({ fleets }: PlannedBattle, remains: Remains): Fought {
  return fleets.map((fleet, side) =>
    fleet.map(({ design, count }) => {
      let left = 0;
      for (let nth = 0; nth < count; nth++) left += remains[unitId(side, design, nth)];
      return { design, count, left };
    }),
  );
}
