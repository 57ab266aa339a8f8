import { nextRandom, type Random } from '../../math/random';

/** One of a list that is not empty. */
export function drawOne<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(nextRandom(random) * items.length)];
}

export function drawBetween(random: Random, least: number, most: number): number {
  return least + nextRandom(random) * (most - least);
}
