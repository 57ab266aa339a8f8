/** A definition's key is its mod and its id, such as `core:dart`. */

export function keyOf(mod: string, id: string): string {
  return `${mod}:${id}`;
}

/** The id without its mod. */
export function idOf(key: string): string {
  return key.slice(key.indexOf(':') + 1);
}
