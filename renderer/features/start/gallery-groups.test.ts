import { expect, test } from 'vitest';
import { groupedByMod } from './gallery-groups';

test('cards are grouped by mod, from easy to hard, and otherwise keep their order', () => {
  const cards = ['z 1', 'z 2 hard', 'z 3 easy', 'z 4 tutorial', 'z 5 easy', 'a 6 normal']
    .map((words) => words.split(' '))
    .map(([mod, name, difficulty]) => ({ mod, name, difficulty }));
  expect(groupedByMod(cards).map(({ mod, cards }) => mod + cards.map(({ name }) => name).join(''))).toEqual([
    'z43521',
    'a6',
  ]);
});
