/** JSON Merge Patch (RFC 7386): objects merge, null deletes, and any other value replaces. */
export type JsonObject = Record<string, unknown>;

function isFields(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function applyPatch(target: unknown, patch: JsonObject): JsonObject {
  const merged = new Map(isFields(target) ? Object.entries(target) : []);
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) merged.delete(name);
    else merged.set(name, isFields(value) ? applyPatch(merged.get(name), value) : value);
  }
  return Object.fromEntries(merged);
}

/** The patch that makes one value into another, and names nothing that is the same in both. */
export function patchBetween(before: JsonObject, after: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.keys({ ...before, ...after })
      .filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]))
      .map((name) => {
        const [from, to = null] = [before[name], after[name]];
        return [name, isFields(from) && isFields(to) ? patchBetween(from, to) : to];
      }),
  );
}
