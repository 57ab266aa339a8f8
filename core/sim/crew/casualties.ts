import { nextRandom } from '../../math/random';
import { type Battle, hullOfUnit, idOfUnit, secondsOf } from '../battle';
import { DERELICT } from '../state';
import { recomputeStats } from '../damage/recompute-stats';
import { doom } from '../damage/status';
import { reassign } from './errands';
import { cutRoute } from './routes';
import { livingOn } from './staffing';
import { cellOf } from './walking';

/** Kills each person in a section of a unit's deck with some chance, but no more than `most`. */
export function killInSection(
  battle: Battle,
  unit: number,
  section: number,
  by: number,
  chance: number,
  most = Infinity,
): void {
  const { people, units, state } = battle;
  const { deck, sections } = hullOfUnit(battle, unit);
  if (!deck) return;
  const dead = livingOn(battle, unit, deck)
    .filter(
      (person) =>
        deck.sections[cellOf(battle, deck, person)] === section && nextRandom(state.random) < chance,
    )
    .slice(0, most);
  if (dead.length === 0) return;
  for (const person of dead) {
    reassign(battle, unit, deck, person, -1);
    cutRoute(battle, unit, deck, person, 0);
    people.alive[person] = people.pinned[person] = people.progress[person] = people.slowed[person] = 0;
    people.direction[person] = -1;
  }
  units.crew[unit] -= dead.length;
  battle.events?.push({
    t: secondsOf(battle),
    type: 'casualties',
    unit: idOfUnit(battle, unit),
    section: sections[section].id,
    killed: dead.length,
    left: units.crew[unit],
  });
  recomputeStats(battle, unit);
  if (units.crew[unit] === 0) doom(battle, unit, DERELICT, by);
}
