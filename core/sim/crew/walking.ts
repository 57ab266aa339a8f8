import { LIMITS } from '../../limits';
import type { Battle } from '../battle';
import { TICK } from '../clock';
import { runDeckErrand } from './errands';
import type { FittedDeck } from './fitted-deck';
import { muster } from './muster';
import { directionAt, scentOf, type Walkers } from './routes';

/** For each cell of the deck in hand, a bit for each direction in which somebody is walking in it. */
const traffic = new Uint8Array(LIMITS.deckCells);

/** The cell that a person is in. They leave one halfway through a step. */
export function cellOf({ people }: Walkers, { exits }: FittedDeck, person: number): number {
  const cell = people.cell[person];
  return people.progress[person] < 0.5 ? cell : exits[cell * 4 + people.direction[person]];
}

function finishStep(battle: Battle, unit: number, deck: FittedDeck, person: number): void {
  const { cell, direction, progress, walked, steps } = battle.people;
  const scent = scentOf(battle, unit, deck);
  cell[person] = deck.exits[cell[person] * 4 + direction[person]];
  scent[cell[person] * 4 + direction[person]]--;
  if (++walked[person] < steps[person]) {
    direction[person] = directionAt(battle, person, walked[person]);
    progress[person]--;
  } else {
    direction[person] = -1;
    progress[person] = 0;
  }
}

function walk(battle: Battle, unit: number, deck: FittedDeck): void {
  const { direction, progress, restUntil, slowed, alive } = battle.people;
  const { speeds, roomy } = deck;
  const { passing } = deck.declared;
  const { tick } = battle.state;
  const first = battle.units.firstPerson[unit];
  const end = first + deck.people;
  traffic.fill(0, 0, speeds.length);
  for (let person = first; person < end; person++)
    if (direction[person] >= 0) traffic[cellOf(battle, deck, person)] |= 1 << direction[person];
  for (let person = first; person < end; person++) {
    if (direction[person] < 0) {
      slowed[person] = 0;
      if (restUntil[person] <= tick && alive[person] === 1) runDeckErrand(battle, unit, deck, person);
      continue;
    }
    const cell = cellOf(battle, deck, person);
    slowed[person] = roomy[cell] ? 0 : (traffic[cell] >> (direction[person] ^ 2)) & 1;
    progress[person] += speeds[cell] * TICK * (slowed[person] ? passing : 1);
    if (progress[person] >= 1) finishStep(battle, unit, deck, person);
  }
}

/** The people of every active ship with a deck walk, fetch and carry. */
export function workCrews(battle: Battle): void {
  if (battle.people.count === 0) return;
  const { hull, stunned, mustering } = battle.units;
  for (const unit of battle.active) {
    const { deck } = battle.rules.hulls[hull[unit]];
    if (!deck || stunned[unit] === 1) continue;
    if (mustering[unit] === 1) muster(battle, unit, deck);
    walk(battle, unit, deck);
  }
}
