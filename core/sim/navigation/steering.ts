import { atan2 } from '../../math/trig';
import { distance, length, lengthOf } from '../../math/vector';
import { gapTo, hullOfUnit, type Battle } from '../battle';
import type { Hull } from '../hull';
import { ACTIVE } from '../state';
import { attack } from '../ai/attack';
import { hunt } from '../ai/cloaking';
import { flank } from '../ai/flanking';
import { isVainChase } from '../ai/chasing';
import { keepRange } from '../ai/keep-range';
import { ROLE_STEERING } from '../ai/roles';
import { isOutranged } from '../ai/shield-facing';
import { isCloakedFrom, placeOf, sightRange } from '../sensors/sight';
import { spinalGunOf } from '../ai/saved-shots';
import { avoid } from './avoidance';
import { hasMetEnemy, keepStation } from './formation';
import { RECOVERY_GAP } from '../weapons/hangars';
import {
  currentGoal,
  goal,
  makeFor,
  MARGIN,
  NOT_LOOKED,
  setDesiredVelocity,
  setDetour,
  setGoal,
  slowTo,
  type Goal,
} from './helm';
import type { Chart } from './routes/chart';
import { Navigator } from './routes/navigator';
import { flyRoute } from './routes/pilot';
import { canFight } from '../ai/morale';
import { lieAlongside, steerByOrder } from '../ai/orders';

/** A ship starts to bring its guns to bear at this multiple of their range. */
const ENGAGE_RANGE = 1.2;
const DRIFTING_SPEED = 1;
/** A ship that runs plans its way to a point this far from where it is. */
const FLIGHT = 4000;

function retreat(battle: Battle, unit: number, hull: Hull): void {
  const { x, y, threat, drive, routing } = battle.units;
  const enemy = threat[unit];
  if (enemy < 0) return;
  const top = hull.speed * drive[unit];
  const from = placeOf(battle, unit, enemy);
  const pace = top / (length(x[unit] - from.x, y[unit] - from.y) + 1e-9);
  setDesiredVelocity(battle, unit, (x[unit] - from.x) * pace, (y[unit] - from.y) * pace, top);
  // It keeps to a route that it has begun, although the way out of a dead end leads toward the enemy.
  const { route } = battle.state.roster[unit];
  const far = FLIGHT / (top + 1e-9);
  if (route && route.points.length > 1 && routing[unit] !== NOT_LOOKED)
    setGoal(route.goal.x, route.goal.y, 0, -1, -1);
  else
    setGoal(
      x[unit] + battle.units.desiredVx[unit] * far,
      y[unit] + battle.units.desiredVy[unit] * far,
      0,
      -1,
      -1,
    );
}

/** An attacker needs a clear way only up to the range that it fights at, or all the way once it has long hit nothing. */
function setEnemyAsGoal(battle: Battle, unit: number, hull: Hull, enemy: number): void {
  const { x, y, scoredAt, gunsLeft } = battle.units;
  const isMissing = gunsLeft[unit] > 0 && battle.state.tick - scoredAt[unit] > 2 * hull.patience;
  const range = isMissing ? 0 : Math.min(hull.preferredRange, sightRange(battle, unit, enemy) * 0.8);
  const short = hullOfUnit(battle, enemy).radius + Math.max(range, hull.radius + 2 * MARGIN);
  setGoal(x[enemy], y[enemy], short, enemy, enemy);
}

function isNearlyStill({ units }: Battle, unit: number, hull: Hull): boolean {
  return length(units.desiredVx[unit], units.desiredVy[unit]) < hull.speed / 4;
}

function fight(battle: Battle, unit: number, hull: Hull, enemy: number, chart: Chart): void {
  if (isCloakedFrom(battle, battle.units.faction[unit], enemy)) return hunt(battle, unit, hull, enemy);
  if (isVainChase(battle, unit, enemy)) return;
  attack(battle, unit, hull, enemy);
  if (battle.units.target[unit] === enemy) flank(battle, unit, hull, enemy);
  if (!chart.isOpen && battle.state.tick >= battle.units.breakUntil[unit])
    setEnemyAsGoal(battle, unit, hull, enemy);
}

/** Sets a ship's desired velocity. Returns whether it may turn its nose from where it is going, to fight. */
function chooseWay(battle: Battle, unit: number, hull: Hull, chart: Chart): boolean {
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
  if (keepRange(battle, unit, hull)) return true;
  const isLed = units.leader[unit] >= 0;
  if (steerByOrder(battle, unit, hull)) {
    if (units.pace[unit] > 0) slowTo(battle, unit, units.pace[unit]);
    return isNearlyStill(battle, unit, hull);
  }
  if (isLed && keepStation(battle, unit, hull, chart)) return isNearlyStill(battle, unit, hull);
  if (ROLE_STEERING[hull.place]?.(battle, unit, hull)) return true;
  if (sought[unit] < 0) return false;
  if (units.status[sought[unit]] !== ACTIVE && !units.finishing[unit])
    lieAlongside(battle, unit, hull, sought[unit]);
  else if (units.ordered[unit] >= 0 || canFight(battle, unit)) fight(battle, unit, hull, sought[unit], chart);
  if (units.pace[unit] > 0 && !isLed && !hasMetEnemy(battle, unit)) slowTo(battle, unit, units.pace[unit]);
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

/** Puts a ship's route, if it needs one, in the place of its desired velocity, and then avoids what is close by. */
function takeHelm(battle: Battle, unit: number, mayFight: boolean, to: Goal | undefined): void {
  const { x, y, desiredVx, desiredVy, resting, detour } = battle.units;
  const hull = hullOfUnit(battle, unit);
  const route = to && battle.state.roster[unit].route;
  const next = route?.points.at(0);
  let isFree = mayFight;
  if (to && route && next) {
    const at = { x: x[unit], y: y[unit] };
    setDetour(battle, unit, lengthOf(at, route.points) - distance(at, route.goal));
    if (route.points.length > 1 || !route.arrives) {
      flyRoute(battle, unit, hull, to, route);
      isFree &&= isNearlyStill(battle, unit, hull);
    }
  } else detour[unit] = 0;
  if (desiredVx[unit] !== 0 || desiredVy[unit] !== 0) {
    resting[unit] = 0;
    const end = route ? next : to;
    avoid(battle, unit, hull, end ? length(end.x - x[unit], end.y - y[unit]) : Infinity, next !== undefined);
  }
  chooseCourse(battle, unit, hull, isFree);
}

/** Each captain decides how it wants to move until the next decision. */
export function steer(battle: Battle): void {
  const { x, y, desiredVx, desiredVy, aiming, drive, stunned, lot, target } = battle.units;
  const { roster } = battle.state;
  const navigator = new Navigator(battle);
  const waiting: { unit: number; mayFight: boolean; to: Goal; since: number }[] = [];
  for (const unit of battle.active) {
    const hull = hullOfUnit(battle, unit);
    desiredVx[unit] = desiredVy[unit] = aiming[unit] = 0;
    if (!hull.mobile || drive[unit] === 0 || stunned[unit]) continue;
    goal.isSet = false;
    const mayFight = chooseWay(battle, unit, hull, navigator.chart);
    const to = navigator.chart.isOpen ? undefined : currentGoal();
    // However a ship came to make for its target, it needs a line of fire from where it stops.
    const enemy = target[unit];
    if (to && enemy >= 0 && to.x === x[enemy] && to.y === y[enemy]) to.enemy = enemy;
    if (to && navigator.review(unit, to)) {
      waiting.push({ unit, mayFight, to: { ...to }, since: roster[unit].route?.plannedAt ?? -1 });
      continue;
    }
    if (!to && roster[unit].route) roster[unit].route = undefined;
    takeHelm(battle, unit, mayFight, to);
  }
  // Not all may be served in one decision, so the oldest routes go first, whatever their side.
  waiting.sort((a, b) => a.since - b.since || lot[a.unit] - lot[b.unit]);
  for (const { unit, mayFight, to } of waiting) {
    navigator.plan(unit, to);
    takeHelm(battle, unit, mayFight, to);
  }
}
