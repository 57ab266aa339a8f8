/** Something whose keys the user can change. Its `keys` are the defaults. */
export interface Bindable {
  id: string;
  label: string;
  keys?: readonly string[];
}

/** The keys of whatever the user has changed, by its id. */
type Bindings = Record<string, string[]>;

export function keysIn(bindings: Bindings, { id, keys }: Bindable): readonly string[] {
  return id in bindings ? bindings[id] : (keys ?? []);
}

export interface Rebinding {
  target: Bindable;
  /** The key that goes, and the key that comes. Either may be absent. */
  from?: string;
  to?: string;
}

/**
 * Changes one key. No two of the `rivals` share a key: one that had the new key loses it, and gets the old
 * key in exchange if it would be left with none. Only what differs from the defaults is kept.
 */
export function rebind(
  bindings: Bindings,
  rivals: readonly Bindable[],
  { target, from, to }: Rebinding,
): { bindings: Bindings; loser?: Bindable } {
  const changed = new Map(Object.entries(bindings));
  const put = (bindable: Bindable, keys: (string | undefined)[]): void => {
    const kept = [...new Set(keys)].filter((key) => key !== undefined);
    if (kept.join(' ') === (bindable.keys ?? []).join(' ')) changed.delete(bindable.id);
    else changed.set(bindable.id, kept);
  };
  const own = keysIn(bindings, target);
  put(target, from === undefined ? [...own, to] : own.map((key) => (key === from ? to : key)));
  const loser = rivals.find(
    (each) => each.id !== target.id && keysIn(bindings, each).some((key) => key === to),
  );
  if (loser) {
    const left = keysIn(bindings, loser).filter((key) => key !== to);
    put(loser, left.length > 0 ? left : [from]);
  }
  return { bindings: Object.fromEntries(changed), loser };
}
