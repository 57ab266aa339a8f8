import { factorAgainst, hasSideEffect, LAYERS } from '../../definitions/rate-of-fire';
import type { DefinitionCheck } from '../check';

/** Damage that every layer turns away is a slip. A weapon with no damage at all is meant so. */
export const checkHarmless: DefinitionCheck = (weapon, { isSure, report }) => {
  if (weapon.tag !== 'weapon' || weapon.damage === 0 || weapon.split.weapon !== undefined) return;
  if (LAYERS.some((layer) => factorAgainst(weapon, layer) > 0) || hasSideEffect(weapon) || !isSure(weapon))
    return;
  const message = 'vs-shield, vs-armor and vs-hull are all 0, so it hurts nothing and never fires';
  report(
    weapon,
    'vsHull',
    'hurts-no-layer',
    message,
    'they multiply its damage, so use 1 for a layer that takes the usual',
  );
};
