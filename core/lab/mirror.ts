/** Battles in which both sides have the same ships, so that only their commanders differ. */
import type { Catalog } from '../content/catalog';
import { gapLasting } from '../scenario/generators/approach';
import { named, neededRosters, rosterKey, rosterName, type Roster } from '../scenario/generators/rosters';
import { CLOSING_SECONDS, usualPoints } from '../scenario/generators/skirmish';
import { draftForces, shipsIn } from '../scenario/generators/skirmish-forces';
import { randomSide, USUAL_SKIRMISH } from '../scenario/generators/skirmish-terms';
import { isWarship, type Warship } from '../scenario/generators/warships';
import type { ScenarioView } from '../scenario/view';
import { headOn } from './head-on';
import { MOST_SHIPS } from './matchup';
import type { PlannedSeries } from './plan';
import { BadStudy, type Terms } from './study';

export const MIRROR_TITLE = 'Mirrored fleets';
export const MIRROR_FACTIONS = [
  { id: 'blue', name: 'Blue' },
  { id: 'red', name: 'Red' },
];

/** A faction's, or that of a mod whose ships are of no faction. */
export function rosterNamed(catalog: Catalog, name: string): Roster {
  return named(neededRosters(catalog), rosterKey, name, 'faction with an armed ship');
}

function mirrored(catalog: Catalog, fleet: readonly Warship[], name: string): ScenarioView {
  const ships = fleet.toSorted((a, b) => b.radius - a.radius).map((ship) => ({ ship }));
  const gap = gapLasting(CLOSING_SECONDS, catalog, [fleet, fleet]);
  return headOn(
    catalog,
    MIRROR_FACTIONS.map((faction) => ({ faction, ships })),
    gap,
    name,
  );
}

/** The fleet that a skirmish would give the player. */
function drawFleet(catalog: Catalog, roster: Roster, points: number, seed: number): Warship[] {
  const sides = [{ ...randomSide(1), faction: rosterKey(roster) }];
  const [{ squadrons }] = draftForces(catalog, { ...USUAL_SKIRMISH, seed, points, sides });
  if (shipsIn(squadrons) > MOST_SHIPS)
    throw new BadStudy(
      `${points} points buy ${shipsIn(squadrons)} ships of ${rosterName(roster)}, and the limit is ${MOST_SHIPS} a side; give fewer points`,
    );
  return squadrons.flatMap(({ ship, count }) => Array<Warship>(count).fill(ship));
}

/** Seeds 1 and 2 share a fleet, as do 3 and 4, so that each is fought from both ends. The rosters take turns. */
export function mirrorOf(catalog: Catalog, { mirror, firstSeed, runs }: Terms): PlannedSeries {
  const { rosters: names = [], points = usualPoints(catalog) } = mirror ?? {};
  const rosters = [...new Set(names.map((name) => rosterNamed(catalog, name)))];
  const poor = rosters.find(({ ships }) => ships[0].cost > points);
  if (poor)
    throw new BadStudy(
      `${points} points buy no ship of ${rosterName(poor)}, whose cheapest costs ${poor.ships[0].cost}; give more points`,
    );
  const fleetOf = (seed: number): [Roster, Warship[]] => {
    const pair = Math.ceil(seed / 2);
    const roster = rosters[(pair + rosters.length - 1) % rosters.length];
    return [roster, drawFleet(catalog, roster, points, pair)];
  };
  // Fleets that are far too large are refused before any run.
  for (let i = 0; i < Math.min(runs, 2 * rosters.length); i++) fleetOf(firstSeed + i);
  const designs = rosters.map((roster) => roster.designs.filter(isWarship));
  return {
    label: MIRROR_TITLE,
    view: mirrored(catalog, [...new Set(designs.flat())], MIRROR_TITLE),
    draw(seed) {
      const [roster, fleet] = fleetOf(seed);
      return mirrored(catalog, fleet, `${MIRROR_TITLE}: ${rosterName(roster)}`);
    },
    drawnFrom: { points, designs: designs.map((own) => own.map(({ key }) => key)) },
  };
}
