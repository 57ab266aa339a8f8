import { atan2 } from '../../math/trig';
import { length } from '../../math/vector';
import { gapTo, hullOfUnit, type Battle } from '../battle';
import type { Hull } from '../hull';
import { ACTIVE } from '../state';
import { attack } from '../ai/attack';
import { hunt } from '../ai/cloaking';
import { flank } from '../ai/flanking';
import { ROLE_STEERING } from '../ai/roles';
import { isOutranged } from '../ai/shield-facing';
import { isCloakedFrom, placeOf } from '../sensors/sight';
import { spinalGunOf } from '../ai/saved-shots';
import { avoid } from './avoidance';
import { hasMetEnemy, keepStation } from './formation';
import { RECOVERY_GAP } from '../weapons/hangars';
import { makeFor, setDesiredVelocity } from './helm';
import { canFight } from '../ai/morale';
import { lieAlongside, steerByOrder } from '../ai/orders';

/** A ship starts to bring its guns to bear at this multiple of their range. */
const ENGAGE_RANGE = 1.2;
const DRIFTING_SPEED = 1;

function retreat(battle: Battle, unit: number, hull: Hull): void {
  const { x, y, threat, drive } = battle.units;
  const enemy = threat[unit];
  if (enemy < 0) return;
  const top = hull.speed * drive[unit];
  const from = placeOf(battle, unit, enemy);
  const pace = top / (length(x[unit] - from.x, y[unit] - from.y) + 1e-9);
  setDesiredVelocity(battle, unit, (x[unit] - from.x) * pace, (y[unit] - from.y) * pace, top);
}

function isNearlyStill({ units }: Battle, unit: number, hull: Hull): boolean {
  return length(units.desiredVx[unit], units.desiredVy[unit]) < hull.speed / 4;
}

function fight(battle: Battle, unit: number, hull: Hull, enemy: number): void {
  if (isCloakedFrom(battle, battle.units.faction[unit], enemy)) return hunt(battle, unit, hull, enemy);
  attack(battle, unit, hull, enemy);
  if (battle.units.target[unit] === enemy) flank(battle, unit, hull, enemy);
}

/** Sets a ship's desired velocity. Returns whether it may turn its nose from where it is going, to fight. */
function chooseWay(battle: Battle, unit: number, hull: Hull): boolean {
  const { units, state } = battle;
  const { x, y, sought } = units;
  if (units.retreating[unit]) {
    retreat(battle, unit, hull);
    return false;
  }
  if (units.returning[unit]) {
    const carrier = units.carrier[unit];
    makeFor(
      battle,
      unit,
      hull,
      x[carrier],
      y[carrier],
      hullOfUnit(battle, carrier).radius + hull.radius + RECOVERY_GAP / 2,
      carrier,
    );
    return false;
  }
  if (units.holding[unit]) return true;
  const isLed = units.leader[unit] >= 0;
  if (steerByOrder(battle, unit, hull)) {
    if (units.pace[unit] > 0)
      setDesiredVelocity(battle, unit, units.desiredVx[unit], units.desiredVy[unit], units.pace[unit]);
    return isNearlyStill(battle, unit, hull);
  }
  if (isLed && keepStation(battle, unit, hull)) return isNearlyStill(battle, unit, hull);
  if (hull.writtenRole && ROLE_STEERING[hull.writtenRole]?.(battle, unit, hull)) return true;
  if (sought[unit] < 0) return false;
  if (units.status[sought[unit]] !== ACTIVE && !units.finishing[unit])
    lieAlongside(battle, unit, hull, sought[unit]);
  else if (units.ordered[unit] >= 0 || canFight(battle, unit)) fight(battle, unit, hull, sought[unit]);
  if (units.pace[unit] > 0 && !isLed && !hasMetEnemy(battle, unit))
    setDesiredVelocity(battle, unit, units.desiredVx[unit], units.desiredVy[unit], units.pace[unit]);
  return state.tick >= units.breakUntil[unit];
}

/** A ship turns to bring its guns to bear when it must, and otherwise to where it is going. */
function chooseCourse(battle: Battle, unit: number, hull: Hull, mayFight: boolean): void {
  const { x, y, desiredVx, desiredVy, course, aiming, target, heading, leader } = battle.units;
  const enemy = target[unit];
  const spinal = spinalGunOf(battle, unit, hull);
  const bearing = spinal?.facing ?? hull.broadside;
  if (
    mayFight &&
    bearing !== undefined &&
    enemy >= 0 &&
    (gapTo(battle, unit, enemy) < hull.longestRange * ENGAGE_RANGE || isOutranged(battle, unit, hull, enemy))
  ) {
    aiming[unit] = Number((spinal ?? hull.leadGun) !== undefined);
    course[unit] = atan2(y[enemy] - y[unit], x[enemy] - x[unit]) - bearing;
  } else if (length(desiredVx[unit], desiredVy[unit]) >= DRIFTING_SPEED)
    course[unit] = atan2(desiredVy[unit], desiredVx[unit]);
  else course[unit] = heading[leader[unit] >= 0 ? leader[unit] : unit];
}

/** Each captain decides how it wants to move until the next decision. */
export function steer(battle: Battle): void {
  const { desiredVx, desiredVy, aiming, drive, stunned, resting } = battle.units;
  for (const unit of battle.active) {
    const hull = hullOfUnit(battle, unit);
    desiredVx[unit] = desiredVy[unit] = aiming[unit] = 0;
    if (!hull.mobile || drive[unit] === 0 || stunned[unit]) continue;
    const mayFight = chooseWay(battle, unit, hull);
    if (desiredVx[unit] !== 0 || desiredVy[unit] !== 0) {
      resting[unit] = 0;
      avoid(battle, unit, hull);
    }
    chooseCourse(battle, unit, hull, mayFight);
  }
}
