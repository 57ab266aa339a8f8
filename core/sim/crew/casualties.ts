import { nextRandom } from '../../math/random';
import { type Battle, hullOfUnit, idOfUnit, secondsOf } from '../battle';
import { DERELICT } from '../state';
import { recomputeStats } from '../damage/recompute-stats';
import { mostKilled } from '../damage/sparing';
import { doom } from '../damage/status';
import { reassign } from './errands';
import type { FittedDeck } from './fitted-deck';
import { cutRoute } from './routes';
import { livingOn } from './staffing';
import { cellOf } from './walking';

function takeOffDeck(battle: Battle, unit: number, deck: FittedDeck, gone: readonly number[]): void {
  const { people } = battle;
  for (const person of gone) {
    reassign(battle, unit, deck, person, -1);
    cutRoute(battle, unit, deck, person, 0);
    people.alive[person] = people.pinned[person] = people.progress[person] = people.slowed[person] = 0;
    people.direction[person] = -1;
  }
}

/** Takes some people from a unit's crew, for a boarding. On a deck, those without a post go first. */
export function loseCrew(battle: Battle, unit: number, count: number): void {
  if (count <= 0) return;
  const { deck } = hullOfUnit(battle, unit);
  battle.units.crew[unit] -= count;
  if (!deck) return;
  const isIdle = (person: number): number => Number(battle.people.post[person] < 0);
  const living = livingOn(battle, unit, deck).sort((a, b) => isIdle(a) - isIdle(b));
  takeOffDeck(battle, unit, deck, living.slice(-count));
  recomputeStats(battle, unit);
}

/** Kills each person in a section of a unit's deck with some chance, but no more than `most`. */
export function killInSection(
  battle: Battle,
  unit: number,
  section: number,
  by: number,
  chance: number,
  most = Infinity,
): void {
  const { units, state } = battle;
  const { deck, sections } = hullOfUnit(battle, unit);
  if (!deck) return;
  const dead = livingOn(battle, unit, deck)
    .filter(
      (person) =>
        deck.sections[cellOf(battle, deck, person)] === section && nextRandom(state.random) < chance,
    )
    .slice(0, Math.min(most, mostKilled(battle, by, unit)));
  if (dead.length === 0) return;
  takeOffDeck(battle, unit, deck, dead);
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
