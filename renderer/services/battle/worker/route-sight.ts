import type { Point } from '../../../../core/math/vector';
import { unitIn, type Order } from '../../../../core/scenario/elements/orders';
import { hullOfUnit, isActive, isPresent, unitNamed, type Battle } from '../../../../core/sim/battle';
import { NOT_LOOKED } from '../../../../core/sim/navigation/helm';
import { Navigator } from '../../../../core/sim/navigation/routes/navigator';
import type { Way } from '../../../../core/sim/navigation/routes/plan';
import { isCloakedFrom } from '../../../../core/sim/sensors/sight';

/** For each of a unit's orders: the way to its place, and then those between the points of a patrol. A straight one is left out. */
export type OrderWays = (Way | undefined)[][];

/** A frame begins no more searches after this much of `Field.work`, which is some tens of milliseconds. */
const WORK_A_FRAME = 600_000;
/** A way to or from a unit is kept while that stays in a square of this size. */
const SQUARE = 50;

function placeOfOrder(battle: Battle, unit: number, order: Order, passed: number): Point | undefined {
  if (order.tag === 'move') return order;
  if (order.tag === 'patrol') return order.points[passed % order.points.length];
  const { x, y, faction } = battle.units;
  const other = unitNamed(battle, unitIn(order));
  return isPresent(battle, other) && !isCloakedFrom(battle, faction[unit], other)
    ? { x: x[other], y: y[other] }
    : undefined;
}

/**
 * The routes that the window draws. An order that a ship has not taken up, because it is queued or the battle is
 * paused, is planned here as the ship will plan it. The battle is not changed.
 */
export class RouteSight {
  /** The ways that the last frame used. */
  private known = new Map<string, Way>();

  of(battle: Battle, followed: readonly number[]): [number, OrderWays][] {
    const { units, state } = battle;
    const ships = followed.filter(
      (unit) =>
        isActive(battle, unit) && hullOfUnit(battle, unit).mobile && state.roster[unit].orders.length > 0,
    );
    if (ships.length === 0) return [];
    const navigator = new Navigator(battle);
    const { chart } = navigator;
    if (chart.isOpen) return [];
    const used = new Map<string, Way>();
    const wayOf = (unit: number, from: Point, { x, y }: Point): Way | undefined => {
      const trip = { ...navigator.tripTo(unit, { x, y, enemy: -1 }), from };
      const squares = [from.x, from.y, x, y].map((metres) => Math.floor(metres / SQUARE));
      const key = [unit, trip.radius, chart.hazardsTo(units.faction[unit]).stamp, ...squares].join();
      const way =
        this.known.get(key) ?? (chart.work < WORK_A_FRAME ? navigator.wayFor(unit, trip) : undefined);
      if (way) used.set(key, way);
      return way;
    };
    const all = ships.map((unit): [number, OrderWays] => {
      const { orders, route } = state.roster[unit];
      const isTakenUp = units.orderedAt[unit] >= 0;
      let at: Point = { x: units.x[unit], y: units.y[unit] };
      const ways = orders.map((order, index) => {
        const to = placeOfOrder(battle, unit, order, index === 0 && isTakenUp ? units.waypoint[unit] : 0);
        if (!to) return [];
        const isFlown =
          index === 0 && isTakenUp && (route !== undefined || units.routing[unit] !== NOT_LOOKED);
        const way = isFlown ? route : wayOf(unit, at, to);
        at = (way?.arrives === false && way.points.at(-1)) || to;
        const stops = order.tag === 'patrol' ? order.points : [];
        return [way, ...stops.map((stop, i) => wayOf(unit, stop, stops[(i + 1) % stops.length]))];
      });
      return [unit, ways];
    });
    this.known = used;
    return all;
  }
}
