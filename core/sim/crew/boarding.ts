import type { Battle } from '../battle';
import { addRow } from '../table';
import type { FittedDeck } from './fitted-deck';
import { ROUTE_ROWS } from './routes';

export function addPeople({ units, people, routes }: Battle, unit: number, deck: FittedDeck): void {
  units.firstPerson[unit] = people.count;
  for (let i = 0; i < deck.people; i++) addRow(people, people.cell);
  for (let i = 0; i < deck.people * ROUTE_ROWS; i++) addRow(routes, routes.steps);
}

/** Puts everybody where they start, alive, with no round brought to any gun. */
export function placePeople(battle: Battle, unit: number, deck: FittedDeck): void {
  const { units, people, mounts } = battle;
  const first = units.firstPerson[unit];
  const {
    progress,
    steps,
    walked,
    pinned,
    carrying,
    restUntil,
    slowed,
    direction,
    bound,
    post: posts,
  } = people;
  for (const column of [progress, steps, walked, pinned, carrying, restUntil, slowed])
    column.fill(0, first, first + deck.people);
  for (const column of [direction, bound, posts]) column.fill(-1, first, first + deck.people);
  people.alive.fill(1, first, first + deck.people);
  let person = first;
  deck.posts.forEach(({ start, cells, gun, load }, post) => {
    for (let i = 0; i < start; i++) people.cell[person + i] = cells[i % cells.length];
    posts.fill(post, person, (person += start));
    if (load > 0)
      mounts.ready[units.firstMount[unit] + gun] = mounts.underway[units.firstMount[unit] + gun] = 0;
  });
  const idle = first + deck.people - person;
  for (let i = 0; i < idle; i++)
    people.cell[person + i] = deck.lounge[Math.floor(((i + 0.5) * deck.lounge.length) / idle)];
  units.crew[unit] = deck.people;
  battle.scents.delete(unit);
}
