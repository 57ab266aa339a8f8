/** The items that share each key, in the order in which the keys first come. */
export function grouped<Item>(items: Iterable<Item>, keyOf: (item: Item) => string | number): Item[][] {
  const groups = new Map<string | number, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function total<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0);
}

/** The items with the most of something first. Equals keep their order. */
export function ranked<Item>(items: readonly Item[], valueOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, value: valueOf(item) }))
    .sort((a, b) => b.value - a.value)
    .map(({ item }) => item);
}
