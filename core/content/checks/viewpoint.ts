import type { Families } from '../layers/families';
import type { Merged } from '../layers/merged';
import type { Inspection, Viewpoint } from './check';

export function isSeenWhole(node: Merged | undefined, sees: Viewpoint['sees']): boolean {
  for (; node; node = node.under) if (!sees(node.author.mod)) return false;
  return true;
}

export function viewpointOf(families: Families, mod: string): Viewpoint {
  const sees = (other: string): boolean => families.isInScope(mod, other);
  const get = ((space, key) => {
    const stack = families.stackOf(space, key ?? '');
    if (!stack?.entry.value) return undefined;
    if (isSeenWhole(stack.result?.node, sees)) return stack.entry.value;
    const own = [...stack.versions, ...stack.patches].findLast(({ author }) => sees(author.mod))?.applied;
    return own?.sound && isSeenWhole(own.node, sees) ? own.node.value : undefined;
  }) as Inspection['get'];
  const descends: Viewpoint['descends'] = (ship, ancestor) => {
    const keys = new Set([ship]);
    for (const key of keys) keys.add(families.stackOf('ship', key)?.entry.parent ?? key);
    return keys.has(ancestor);
  };
  return { sees, get, descends };
}
