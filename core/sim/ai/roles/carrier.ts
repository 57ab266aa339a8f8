import type { Battle } from '../../battle';
import { healthShare } from '../../damage/stats';
import type { Hull } from '../../hull';
import { STAND_OFF } from '../../role';
import { keepDistance } from './artillery';
import { hasLeftItsPlace } from './beside';

/** Under this share of its health, a carrier that has joined the line falls back again. */
const HURT = 0.5;

/** The toughness of the craft that would be lost with a carrier. */
function craftAboard({ units, hangars, rules }: Battle, unit: number, { type }: Hull): number {
  return type.hangars.reduce((sum, { ship }, i) => {
    const row = units.firstHangar[unit] + i;
    const craft = rules.hulls[rules.hullNumbers.get(ship) ?? 0];
    return sum + (hangars.stock[row] + hangars.stowed[row]) * craft.toughness;
  }, 0);
}

/** Stays back while it has more to lose than to give. After that, the fleet needs its guns and its bulk. */
export function steerCarrier(battle: Battle, unit: number, hull: Hull): boolean {
  const { units } = battle;
  if (units.launching[unit] === 0 || hasLeftItsPlace(battle, unit)) return false;
  if (units.gunsLeft[unit] > 0) {
    const aboard = craftAboard(battle, unit, hull);
    if (aboard === 0 || (aboard < hull.toughness && healthShare(battle, unit) >= HURT)) return false;
  }
  // It is not trying to hit anything.
  units.scoredAt[unit] = battle.state.tick;
  return keepDistance(battle, unit, hull, Math.max(STAND_OFF, hull.preferredRange));
}
