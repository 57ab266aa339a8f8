import { type ErrandOrder, type Order, unitIn } from '../../scenario/elements/orders';
import { announceManoeuvre, gapTo, hullOfUnit, isActive, isPresent, unitNamed, type Battle } from '../battle';
import { isAlly } from '../hostility';
import { ticksIn } from '../clock';
import { BY_COMMANDER } from '../commander/columns';
import type { Hull } from '../hull';
import { ANY_HULL } from '../sorts';
import { ACTIVE } from '../state';
import { runErrand, steerOnErrand } from '../trade/errands';
import { BOARDING_GAP, CAPTURE_GAP } from '../damage/capture-terms';
import { leavesAlone } from '../damage/sparing';
import { isCaptureOver, isCondemnedBy } from './capturing';
import { hasJoinedCrowd, hasReached } from '../navigation/destination';
import { sees } from '../damage/environment';
import { makeFor, noteProgress, setOut } from '../navigation/helm';
import { interpose, standBefore } from './roles/screen';

/** How a captain carries out one kind of order. */
interface Conduct<Kind extends Order = Order> {
  isOver(battle: Battle, unit: number, order: Kind): boolean;
  /** The unit that the order makes it attack, or -1. */
  quarry?(battle: Battle, unit: number, order: Kind): number;
  /** Sets its desired velocity. Returns false to leave the flying to the captain. */
  steer?(battle: Battle, unit: number, hull: Hull, order: Kind): boolean;
}

/** A guard keeps this far from its ward's hull, and leaves it for enemies within the next. */
const GUARD_GAP = 150;
const GUARD_WATCH = 1200;
/** A patrol leaves its route for enemies within this multiple of its range. */
const PATROL_WATCH = 1.5;

function cannotFly(battle: Battle, unit: number): boolean {
  return !hullOfUnit(battle, unit).mobile;
}

const ERRAND: Conduct<ErrandOrder> = { isOver: runErrand, steer: steerOnErrand };

const CONDUCT: { [Kind in Order as Kind['tag']]: Conduct<Kind> } = {
  attack: {
    isOver(battle, unit, order) {
      const target = unitNamed(battle, order.target);
      if (target < 0) return false;
      return (
        isAlly(battle, unit, target) ||
        (battle.units.status[target] !== ACTIVE && !isCondemnedBy(battle, unit, target))
      );
    },
    quarry: (battle, _, { target }) => unitNamed(battle, target),
  },
  move: {
    isOver(battle, unit, point) {
      const { resting, restX, restY } = battle.units;
      if (
        !cannotFly(battle, unit) &&
        !hasReached(battle, unit, point) &&
        !hasJoinedCrowd(battle, unit, point)
      )
        return false;
      resting[unit] = 1;
      restX[unit] = point.x;
      restY[unit] = point.y;
      return true;
    },
    steer(battle, unit, hull, { x, y }) {
      noteProgress(battle, unit, makeFor(battle, unit, hull, x, y));
      return true;
    },
  },
  hold: {
    isOver: ({ units, state }, unit, { seconds }) =>
      seconds !== undefined && state.tick - units.orderedAt[unit] >= ticksIn(seconds),
    steer({ state, setup }, _, __, { seconds = Infinity }) {
      if (seconds < setup.scenario.timeLimit) state.lastProgress = state.tick;
      return true;
    },
  },
  guard: {
    isOver(battle, unit, order) {
      const ward = unitNamed(battle, order.target);
      return ward === unit || (ward >= 0 && battle.units.status[ward] !== ACTIVE);
    },
    quarry(battle, unit, order) {
      const { units, enemies, rules } = battle;
      const ward = unitNamed(battle, order.target);
      if (ward < 0) return -1;
      const watch =
        hullOfUnit(battle, ward).radius + Math.max(GUARD_WATCH, hullOfUnit(battle, unit).longestRange);
      const isSeen = (enemy: number): boolean =>
        (sees(battle, unit, enemy) || sees(battle, ward, enemy)) && !leavesAlone(battle, unit, enemy);
      const attacks = (enemy: number): boolean =>
        units.target[enemy] === ward &&
        gapTo(battle, enemy, ward) <= Math.max(watch, hullOfUnit(battle, enemy).longestRange) &&
        isSeen(enemy);
      const within = gapTo(battle, unit, ward) + rules.largest + Math.max(watch, rules.longestRange);
      const attacker = enemies.nearest(unit, within, ANY_HULL, attacks);
      return attacker >= 0
        ? attacker
        : enemies.nearest(
            unit,
            within,
            ANY_HULL,
            (enemy) => gapTo(battle, ward, enemy) <= watch && isSeen(enemy),
          );
    },
    steer(battle, unit, hull, order) {
      const { x, y, ordered, gunsLeft } = battle.units;
      const ward = unitNamed(battle, order.target);
      if (ward < 0) return false;
      const isScreen = hull.role === 'screen';
      if (ordered[unit] >= 0 && gunsLeft[unit] > 0) return isScreen && interpose(battle, unit, hull, ward);
      if (isScreen && battle.units.sought[unit] >= 0) {
        noteProgress(battle, unit, standBefore(battle, unit, hull, ward));
        return true;
      }
      const short = hullOfUnit(battle, ward).radius + hull.radius + GUARD_GAP;
      noteProgress(battle, unit, makeFor(battle, unit, hull, x[ward], y[ward], short, ward));
      return true;
    },
  },
  patrol: {
    isOver(battle, unit, { points }) {
      const { waypoint } = battle.units;
      if (hasReached(battle, unit, points[waypoint[unit] % points.length])) {
        waypoint[unit]++;
        setOut(battle, unit);
      }
      return cannotFly(battle, unit);
    },
    steer(battle, unit, hull, { points }) {
      const { waypoint, target, gunsLeft } = battle.units;
      const enemy = target[unit];
      if (enemy >= 0 && gunsLeft[unit] > 0 && gapTo(battle, unit, enemy) <= hull.longestRange * PATROL_WATCH)
        return false;
      const { x, y } = points[waypoint[unit] % points.length];
      const distance = makeFor(battle, unit, hull, x, y);
      // Going round again is no progress, or a battle with a patrol in it could never be a stalemate.
      if (waypoint[unit] < points.length) noteProgress(battle, unit, distance);
      return true;
    },
  },
  flee: { isOver: cannotFly },
  trade: ERRAND,
  collect: ERRAND,
  dock: ERRAND,
  capture: {
    isOver: (battle, unit, { target }) => isCaptureOver(battle, unit, unitNamed(battle, target)),
    quarry: (battle, _, { target }) => unitNamed(battle, target),
    steer(battle, unit, hull, order) {
      const prize = unitNamed(battle, order.target);
      if (prize < 0 || battle.units.status[prize] === ACTIVE) return false;
      lieAlongside(battle, unit, hull, prize);
      return true;
    },
  },
};

export function lieAlongside(battle: Battle, unit: number, hull: Hull, prize: number): void {
  const { x, y } = battle.units;
  const { radius, type } = hullOfUnit(battle, prize);
  const gap =
    type.tag === 'base' ? Math.max(hull.radius + 60, CAPTURE_GAP / 2) : hull.radius + BOARDING_GAP / 3;
  noteProgress(battle, unit, makeFor(battle, unit, hull, x[prize], y[prize], radius + gap, prize));
}

function conductOf({ tag }: Order): Conduct {
  return CONDUCT[tag];
}

export function orderOf({ state }: Battle, unit: number): Order | undefined {
  return state.roster[unit].orders[0];
}

/** Whether a unit has an explicit order, or flies in formation with a leader that has one. */
export function isUnderOrders({ units }: Battle, unit: number): boolean {
  const leader = units.leader[unit];
  return (
    units.holding[unit] === 1 || units.orderedAt[unit] >= 0 || (leader >= 0 && units.orderedAt[leader] >= 0)
  );
}

/** Drops a unit's orders that are over, takes up the next, and sets whom that makes it attack. */
function followOrder(battle: Battle, unit: number): void {
  const { units, state } = battle;
  const { orders } = state.roster[unit];
  const before = units.ordered[unit];
  units.ordered[unit] = -1;
  for (let order = orders.at(0); order; order = orders.at(0)) {
    const isNew = units.orderedAt[unit] < 0;
    if (isNew) {
      units.orderedAt[unit] = state.tick;
      units.waypoint[unit] = 0;
      setOut(battle, unit);
    }
    const conduct = conductOf(order);
    if (!conduct.isOver(battle, unit, order)) {
      if (isNew && units.ordersFrom[unit] !== BY_COMMANDER)
        announceManoeuvre(battle, unit, order.tag, unitNamed(battle, unitIn(order)));
      const quarry = conduct.quarry?.(battle, unit, order) ?? -1;
      if (isActive(battle, quarry) || (order.tag === 'attack' && isPresent(battle, quarry)))
        units.ordered[unit] = quarry;
      // A guard that turns back from a fight sets out for its ward anew.
      if (before >= 0 && units.ordered[unit] < 0) setOut(battle, unit);
      return;
    }
    orders.shift();
    units.orderedAt[unit] = -1;
    setOut(battle, unit);
  }
}

export function followOrders(battle: Battle): void {
  const { units, state } = battle;
  for (const unit of battle.active) if (state.roster[unit].orders.length > 0) followOrder(battle, unit);
  const { seat, unit: seated, lock } = state.player;
  const pilot = seat === 'pilot' && isActive(battle, lock) && !isAlly(battle, seated, lock) ? seated : -1;
  if (pilot >= 0) units.ordered[pilot] = lock;
  for (const unit of battle.active) {
    if (units.orderedAt[unit] >= 0 || unit === pilot) continue;
    // Craft attack what their carrier is told to, and a formation what its leader is.
    const chief = units.carrier[unit] >= 0 ? units.carrier[unit] : units.leader[unit];
    units.ordered[unit] =
      chief >= 0 && units.faction[chief] === units.faction[unit] ? units.ordered[chief] : -1;
  }
}

/** Whether a unit is told to attack an enemy: by its own order, its leader's or its pilot's lock. A guard picks its own. */
export function isToldToAttack(battle: Battle, unit: number, enemy: number): boolean {
  const { ordered, orderedAt, carrier, leader } = battle.units;
  if (ordered[unit] !== enemy) return false;
  const chief = orderedAt[unit] >= 0 ? unit : carrier[unit] >= 0 ? carrier[unit] : leader[unit];
  return chief < 0 || orderOf(battle, chief)?.tag !== 'guard';
}

/** Whether a unit is told to stay where it is. */
export function isHoldingPosition(battle: Battle, unit: number): boolean {
  return battle.units.holding[unit] === 1 || orderOf(battle, unit)?.tag === 'hold';
}

/** Returns whether the unit's order has set its desired velocity. */
export function steerByOrder(battle: Battle, unit: number, hull: Hull): boolean {
  const order = battle.units.orderedAt[unit] >= 0 ? orderOf(battle, unit) : undefined;
  return order !== undefined && conductOf(order).steer?.(battle, unit, hull, order) === true;
}

/** Whether a unit has, or has yet to take up, an order that will start a fight with an active unit. */
export function meansToAttack(battle: Battle, unit: number): boolean {
  return battle.state.roster[unit].orders.some((order) => {
    const target = order.tag === 'attack' || order.tag === 'capture' ? unitNamed(battle, order.target) : -1;
    return isActive(battle, target) && !isAlly(battle, unit, target) && hullOfUnit(battle, unit).armed;
  });
}
