import type { Battle } from '../battle';
import type { FittedDeck, FittedPost } from './fitted-deck';
import { findPath, found } from './pathfinding';

/** A step takes two bits. Each person has this many rows of `routes`, and plans again if a path is longer than they hold. */
export const ROUTE_ROWS = 8;
const STEPS_A_ROW = 15;

export type Walkers = Pick<Battle, 'people' | 'routes'>;

export function directionAt({ routes }: Walkers, person: number, step: number): number {
  const row = Math.floor(step / STEPS_A_ROW);
  return (routes.steps[person * ROUTE_ROWS + row] >> (2 * (step - row * STEPS_A_ROW))) & 3;
}

/** Adds to the scent along what a person has yet to walk, from some step on. */
function mark(
  battle: Walkers,
  deck: FittedDeck,
  scent: Int16Array,
  person: number,
  from: number,
  amount: number,
): void {
  const { cell, walked, steps } = battle.people;
  for (let step = walked[person], at = cell[person]; step < steps[person]; step++) {
    const direction = directionAt(battle, person, step);
    at = deck.exits[at * 4 + direction];
    if (step >= from) scent[at * 4 + direction] += amount;
  }
}

/** How many planned paths enter each cell of a unit's deck, in each direction. It follows from the routes. */
export function scentOf(battle: Battle, unit: number, deck: FittedDeck): Int16Array {
  let scent = battle.scents.get(unit);
  if (!scent) {
    battle.scents.set(unit, (scent = new Int16Array(deck.exits.length)));
    for (let i = 0; i < deck.people; i++) mark(battle, deck, scent, battle.units.firstPerson[unit] + i, 0, 1);
  }
  return scent;
}

/** Sends a person who stands still on the way to a post. */
export function planRoute(
  battle: Battle,
  unit: number,
  deck: FittedDeck,
  person: number,
  goal: FittedPost,
): void {
  const { people, routes } = battle;
  const scent = scentOf(battle, unit, deck);
  const length = findPath(deck, people.cell[person], goal.times, scent, deck.declared.scent);
  const steps = Math.min(length, ROUTE_ROWS * STEPS_A_ROW);
  const first = person * ROUTE_ROWS;
  routes.steps.fill(0, first, first + ROUTE_ROWS);
  for (let step = 0; step < steps; step++)
    routes.steps[first + Math.floor(step / STEPS_A_ROW)] |=
      found[length - 1 - step] << (2 * (step % STEPS_A_ROW));
  people.steps[person] = steps;
  people.walked[person] = 0;
  people.direction[person] = steps > 0 ? found[length - 1] : -1;
  mark(battle, deck, scent, person, 0, 1);
}

/** Ends a person's route after some more steps, and lifts the scent from the rest. */
export function cutRoute(battle: Battle, unit: number, deck: FittedDeck, person: number, more: number): void {
  const { walked, steps } = battle.people;
  const end = Math.min(steps[person], walked[person] + more);
  mark(battle, deck, scentOf(battle, unit, deck), person, end, -1);
  steps[person] = end;
}
