import { middleOf } from '../../content/deck-plan';
import type { Point } from '../../math/vector';
import type { FittedDeck } from './fitted-deck';
import { directionAt, type Walkers } from './routes';

/** What a screen needs of a deck's people. A person is a row of `people`; `staffing.ts` tells of the posts. */

/** Where a person is, in metres on the hull. */
export function placeOfPerson({ people }: Pick<Walkers, 'people'>, deck: FittedDeck, person: number): Point {
  const [cell, direction, progress] = [
    people.cell[person],
    people.direction[person],
    people.progress[person],
  ];
  const from = middleOf(deck, cell);
  if (direction < 0) return from;
  const to = middleOf(deck, deck.exits[cell * 4 + direction]);
  return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
}

/** The cells that a person has yet to walk into. */
export function routeOf(walkers: Walkers, deck: FittedDeck, person: number): number[] {
  const { cell, walked, steps } = walkers.people;
  const cells: number[] = [];
  for (let step = walked[person], at = cell[person]; step < steps[person]; step++)
    cells.push((at = deck.exits[at * 4 + directionAt(walkers, person, step)]));
  return cells;
}
