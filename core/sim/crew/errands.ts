import type { Battle } from '../battle';
import { TICKS_PER_DECISION, ticksIn } from '../clock';
import { recomputeStats } from '../damage/recompute-stats';
import type { FittedDeck, FittedPost } from './fitted-deck';
import { cutRoute, planRoute } from './routes';

/** The time to pick a load up, and to put it down. */
const HANDLING = ticksIn(0.3);
const UNTIL_CALLED = 0x3fffffff;

/** The rounds that one more person should bring to a weapon's post, or 0. */
function loadFor({ mounts }: Battle, mount: number, { load, magazine }: FittedPost): number {
  if (mounts.working[mount] === 0 || mounts.unstaffed[mount] === 1) return 0;
  const issued = mounts.ready[mount] + mounts.underway[mount];
  const rounds = mounts.ammo[mount] < 0 ? load : Math.min(load, mounts.ammo[mount] - issued);
  return rounds > 0 && issued + rounds <= magazine ? rounds : 0;
}

/** A supply hands out one load at a time. This is the tick on which it is done with the last. */
function freeAt({ people, units }: Battle, unit: number, deck: FittedDeck, supply: FittedPost): number {
  const { cell, bound, restUntil } = people;
  let tick = 0;
  for (let i = 0, person = units.firstPerson[unit]; i < deck.people; i++, person++)
    if (supply.times[cell[person]] === 0 && bound[person] >= 0) tick = Math.max(tick, restUntil[person]);
  return tick;
}

/** Takes a load for the nearest gun that is running dry, or else for the nearest that has room. */
function pickUp(battle: Battle, unit: number, deck: FittedDeck, person: number, supply: FittedPost): boolean {
  const { people, mounts } = battle;
  const first = battle.units.firstMount[unit];
  let chosen = -1;
  for (const number of supply.serves) {
    const post = deck.posts[number];
    const mount = first + post.gun;
    if (loadFor(battle, mount, post) === 0) continue;
    const isDry = mounts.ready[mount] + mounts.underway[mount] < post.load;
    if (isDry || chosen < 0) chosen = number;
    if (isDry) break;
  }
  if (chosen < 0) return false;
  const mount = first + deck.posts[chosen].gun;
  people.bound[person] = chosen;
  people.carrying[person] = loadFor(battle, mount, deck.posts[chosen]);
  mounts.underway[mount] += people.carrying[person];
  return true;
}

/** A load that is not delivered goes back into the ship's stock. */
function putDown(battle: Battle, unit: number, deck: FittedDeck, person: number, isDelivered: boolean): void {
  const { people, mounts } = battle;
  if (people.bound[person] < 0) return;
  const mount = battle.units.firstMount[unit] + deck.posts[people.bound[person]].gun;
  mounts.underway[mount] -= people.carrying[person];
  if (isDelivered) mounts.ready[mount] += people.carrying[person];
  people.carrying[person] = 0;
  people.bound[person] = -1;
}

/** Gives a person another post, or none with -1. They first finish the step that they are taking. */
export function reassign(battle: Battle, unit: number, deck: FittedDeck, person: number, post: number): void {
  const { people } = battle;
  if (people.post[person] === post) return;
  putDown(battle, unit, deck, person, false);
  cutRoute(battle, unit, deck, person, 1);
  people.post[person] = post;
  people.restUntil[person] = 0;
}

/** What a person who stands still does next. */
export function runDeckErrand(battle: Battle, unit: number, deck: FittedDeck, person: number): void {
  const { people, state } = battle;
  const { post, bound, restUntil } = people;
  if (post[person] < 0) {
    restUntil[person] = UNTIL_CALLED;
    return;
  }
  const goal = deck.posts[bound[person] >= 0 ? bound[person] : post[person]];
  if (goal.times[people.cell[person]] > 0) planRoute(battle, unit, deck, person, goal);
  else if (bound[person] >= 0) {
    putDown(battle, unit, deck, person, true);
    restUntil[person] = state.tick + HANDLING;
  } else if (goal.kind === 'supply') {
    restUntil[person] = freeAt(battle, unit, deck, goal);
    if (restUntil[person] <= state.tick)
      restUntil[person] =
        state.tick + (pickUp(battle, unit, deck, person, goal) ? HANDLING : TICKS_PER_DECISION);
  } else {
    restUntil[person] = UNTIL_CALLED;
    recomputeStats(battle, unit);
  }
}
