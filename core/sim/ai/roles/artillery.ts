import { length } from '../../../math/vector';
import { gapTo, hullOfUnit, type Battle } from '../../battle';
import type { Hull } from '../../hull';
import { sees } from '../../damage/environment';
import { makeFor, noteProgress, setDesiredVelocity } from '../../navigation/helm';
import { ARTILLERY_RANGE } from '../../role';
import { sightRange } from '../../sensors/sight';
import { ACTIVE } from '../../state';
import { ARMED, type Sort } from '../../sorts';

/** It gives ground to any armed enemy within this share of the distance that it keeps, at this share of its speed. */
const TOO_NEAR = 0.85;
const BACKING_SPEED = 0.75;

/** Closes to some distance from its target, without circling, and backs away from whatever comes nearer. */
export function keepDistance(battle: Battle, unit: number, hull: Hull, wanted: number): boolean {
  const { units, enemies, rules } = battle;
  const { x, y } = units;
  const enemy = units.target[unit];
  if (enemy < 0 || units.status[enemy] !== ACTIVE) return false;
  const gap = gapTo(battle, unit, enemy);
  const range = Math.min(wanted, sightRange(battle, unit, enemy) * ARTILLERY_RANGE);
  const isTooNear = (each: number): boolean =>
    gapTo(battle, unit, each) < range * TOO_NEAR && sees(battle, unit, each);
  const threat = enemies.nearest(unit, range + rules.largest, ARMED, isTooNear);
  noteProgress(battle, unit, gap);
  if (threat < 0) {
    const distance = length(x[enemy] - x[unit], y[enemy] - y[unit]);
    makeFor(battle, unit, hull, x[enemy], y[enemy], range + distance - gap, gap > range ? enemy : -1);
    return true;
  }
  const top = hull.speed * units.drive[unit] * BACKING_SPEED;
  setDesiredVelocity(battle, unit, x[unit] - x[threat], y[unit] - y[threat], top);
  return true;
}

const SHIPS_OF_THE_LINE: Sort = { key: '=', has: ({ armed, place }) => armed && place === 'line' };

/** A line that fights without the bulk and the short guns of its artillery breaks before the long guns have told. */
function isNeededInLine(battle: Battle, unit: number, { longestRange }: Hull): boolean {
  const holdsTheLine = (friend: number): boolean => {
    const { mobile, makesRuns } = hullOfUnit(battle, friend);
    return mobile && !makesRuns && !battle.units.retreating[friend];
  };
  return battle.enemies.nearestFriend(unit, longestRange, SHIPS_OF_THE_LINE, holdsTheLine) >= 0;
}

/** Fires from as far as it can. A ship that is artillery only by its guns does so while the strongest can fire, and no line needs it. */
export function steerArtillery(battle: Battle, unit: number, hull: Hull): boolean {
  const { units, mounts, state } = battle;
  const { target, scoredAt, gunsLeft } = units;
  const { main } = hull.battery;
  let range = hull.preferredRange;
  if (!hull.writtenRole && main) {
    const mount = units.firstMount[unit] + hull.guns.indexOf(main);
    if (!mounts.working[mount] || mounts.ammo[mount] === 0 || mounts.drained[mount]) return false;
    if (isNeededInLine(battle, unit, hull)) return false;
    range = Math.max(range, main.range * ARTILLERY_RANGE);
  }
  if (target[unit] >= 0 && gapTo(battle, unit, target[unit]) > hull.longestRange) scoredAt[unit] = state.tick;
  // One that hits nothing from afar presses in as any ship does.
  if (gunsLeft[unit] > 0 && state.tick - scoredAt[unit] > hull.patience) return false;
  return keepDistance(battle, unit, hull, range);
}
