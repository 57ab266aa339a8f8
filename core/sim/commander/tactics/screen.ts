/** Escorts turn on whatever comes for a carrier, or for a unit that an objective turns on. */
import { gapBetween, type Ship } from '../view';
import { attackOn, chooseTarget } from './focus';
import { chooseRange } from './range';
import type { Tactic } from './tactic';

/** An enemy is coming for a ship within this multiple of its range. An escort that is more seconds away leaves it. */
const RAID_RANGE = 1.5;
const FARTHEST = 5;

export const screen: Tactic = ({ squad, view, aims }) => {
  const wardOf = (enemy: Ship): Ship | undefined => {
    const ward = view.ships.get(enemy.target);
    const isWard = ward?.isFriend && (ward.hull.type.hangars.length > 0 || aims.wards.has(ward.unit));
    return isWard && gapBetween(enemy, ward) < enemy.hull.longestRange * RAID_RANGE ? ward : undefined;
  };
  const raiders = { ...squad, enemies: squad.enemies.filter(wardOf) };
  if (raiders.enemies.length === 0) return undefined;
  return (ship) => {
    const raider = ship.hull.role === 'screen' ? chooseTarget(ship, raiders) : undefined;
    const ward = raider && wardOf(raider);
    if (!ward || ward === ship || gapBetween(ship, raider) > ship.hull.longestRange + ship.speed * FARTHEST)
      return undefined;
    const attack = attackOn(ship, raider, aims, chooseRange(ship, raider, squad));
    const reason = aims.wards.has(ward.unit) ? 'protected' : 'carrier';
    return { ...attack, task: 'screen', reason, target: ward.unit };
  };
};
