import type { DefinitionCheck } from '../check';
import { layingRangeOf } from '../../definitions/mines';
import { weaponTraitsOf } from '../../definitions/weapon-kinds';

export const checkMinRange: DefinitionCheck = (weapon, { isSure, report }) => {
  if (weapon.tag !== 'weapon' || !isSure(weapon, 'kind', 'range', 'minRange')) return;
  const range = weaponTraitsOf(weapon).laid ? layingRangeOf(weapon) : weapon.range;
  if (weapon.minRange < range) return;
  const message = `it holds its fire within ${weapon.minRange} m and reaches only ${range} m, so it never fires`;
  const advice = `use less than ${range}, or raise its range`;
  report(weapon, 'minRange', 'min-range-beyond-range', message, advice, [{ part: weapon, key: 'range' }]);
};
