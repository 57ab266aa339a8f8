import type { Families } from '../../layers/families';
import type { Stack } from '../../layers/stacks';
import { isUnusualDesign } from './unusual-designs';

/** Whether some weapon splits into this one. A piece is short-lived and is never reloaded, so no value is odd for it. */
export function isPiece({ entry: { space, key }, family }: Stack): boolean {
  if (space !== 'weapon') return false;
  return [...family.users].some(({ stacks }) =>
    stacks.some(({ entry: { value } }) => value?.tag === 'weapon' && value.split.weapon === key),
  );
}

/** Whether it is a turret for a siege gun or the like, which may turn as slowly as its maker wants. */
export function carriesUnusualWeapon({ entry: { value } }: Stack, { stackOf }: Families): boolean {
  const weapon = value?.tag === 'turret' ? stackOf('weapon', value.weapon)?.entry.value : undefined;
  return weapon?.tag === 'weapon' && isUnusualDesign(weapon);
}
