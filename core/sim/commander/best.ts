/** The first of some items with the highest score. Nothing when none scores over `least`. */
export function bestOf<Item>(
  items: Iterable<Item>,
  scoreOf: (item: Item) => number,
  least = -Infinity,
): Item | undefined {
  let best: Item | undefined;
  let most = least;
  for (const item of items) {
    const score = scoreOf(item);
    if (score <= most) continue;
    best = item;
    most = score;
  }
  return best;
}
