/** Decides which ships need a route, and plans those within a fixed amount of work for each decision. */
import { distance, length, lengthOf, type Point } from '../../../math/vector';
import { gapTo, hullOfUnit, type Battle } from '../../battle';
import { ticksIn, TICKS_PER_DECISION } from '../../clock';
import { LOOKED, MARGIN, NOT_LOOKED, ROUTE_MARGIN, type Goal } from '../helm';
import { Chart } from './chart';
import { Field } from './field';
import { dropPassed } from './pilot';
import { hazardField, planWay, tripOf, type Trip, type Way } from './plan';
import type { Route } from './state';

/** No more routes are begun in a decision once they have taken this much of `Field.work`, which is a few milliseconds. */
const WORK_A_DECISION = 80_000;
/** A ship looks along the whole line to a goal that is farther than this only at every so many decisions. */
const NEAR = 1500;
const DECISIONS_A_LOOK = 5;
/** A route is planned again when its goal has moved by this share of what is left, and by at least these metres. */
const MOVED_SHARE = 0.15;
const LEAST_MOVED = 40;
/** How old a route must be before it is planned again for a changed chart, and before a search that gave up is repeated. */
const FRESH = ticksIn(2);
const RETRY = ticksIn(10);
/** Ships share a route when their starts and their goals lie in the same squares, of about this share of the distance. */
const SHARED_SHARE = 1 / 16;

/** The chart and the shared routes of one decision. Nothing in it outlasts that, so a resumed battle plans alike. */
export class Navigator {
  readonly chart: Chart;
  private readonly shared = new Map<string, Way>();

  constructor(private readonly battle: Battle) {
    this.chart = new Chart(battle);
  }

  /** A ship heeds hazards, and a leader the widest ship of its wing, until it has its enemy in range. */
  tripTo(unit: number, { x, y, enemy }: Pick<Goal, 'x' | 'y' | 'enemy'>): Trip {
    const { battle } = this;
    const trip = tripOf(battle, unit, { x, y });
    if (enemy >= 0 && gapTo(battle, unit, enemy) <= hullOfUnit(battle, unit).longestRange) return trip;
    trip.radius = Math.max(trip.radius, battle.units.wingRadius[unit]);
    trip.hazards = this.chart.hazardsTo(battle.units.faction[unit]).layers;
    return trip;
  }

  /** Whether a ship can fly straight to where it means to stop, and fire from there on the enemy that it makes for. */
  isStraight(unit: number, goal: Goal, trip: Trip): boolean {
    const { battle, chart } = this;
    const { from, to, radius, hazards } = trip;
    if (!new Field(chart.solids, radius + MARGIN - 1, from).isClear(from, to, goal.short)) return false;
    if (hazards.length > 0 && !hazardField(trip, hazards, MARGIN / 2).isClear(from, to, goal.short))
      return false;
    if (goal.enemy < 0 || battle.units.gunsLeft[unit] === 0) return true;
    return new Field(chart.rocks, 0, from).isClear(from, to, hullOfUnit(battle, goal.enemy).radius);
  }

  /** Drops a route that is not needed, and keeps up one that is. Returns whether the ship wants a new one. */
  review(unit: number, goal: Goal): boolean {
    const { units, state } = this.battle;
    const record = state.roster[unit];
    const isFar = length(goal.x - units.x[unit], goal.y - units.y[unit]) > NEAR;
    const isItsTurn =
      (Math.floor(state.tick / TICKS_PER_DECISION) + units.lot[unit]) % DECISIONS_A_LOOK === 0;
    const looks = !isFar || isItsTurn || units.routing[unit] === NOT_LOOKED;
    if (!looks && !record.route) return false;
    const trip = this.tripTo(unit, goal);
    if (looks && this.isStraight(unit, goal, trip)) {
      units.routing[unit] ||= LOOKED;
      record.route = undefined;
      return false;
    }
    return !record.route || this.isStale(unit, record.route, trip);
  }

  private isStale(unit: number, route: Route, { from, to }: Trip): boolean {
    const { battle, chart } = this;
    const { units, state } = battle;
    const age = state.tick - route.plannedAt;
    const moved = distance(route.goal, to);
    const left = Math.max(lengthOf(from, route.points), distance(from, to));
    if (units.routing[unit] === NOT_LOOKED ? moved > 0 : moved > left / 2) {
      state.roster[unit].route = undefined;
      return true;
    }
    if (route.points.length === 0) return age >= RETRY;
    const sight = new Field(chart.solids, hullOfUnit(battle, unit).radius + ROUTE_MARGIN, from);
    dropPassed(route, sight, length(units.vx[unit], units.vy[unit]));
    return (
      moved > Math.max(LEAST_MOVED, left * MOVED_SHARE) ||
      (age >= FRESH && route.stamp !== chart.hazardsTo(units.faction[unit]).stamp) ||
      // It is at the end, and its goal has crept on.
      (age >= FRESH && moved > 0 && route.points.length === 1) ||
      !sight.isClear(from, route.points[0])
    );
  }

  /** The way of a ship nearby, if this one can join it and leave it. */
  private borrow({ points }: Way, { from, to, radius }: Trip): Way | undefined {
    const sight = new Field(this.chart.solids, radius + MARGIN - 1, from);
    const corners = points.slice(0, -1);
    const fits =
      corners.length > 0 && sight.isClear(from, corners[0]) && sight.isClear(corners[corners.length - 1], to);
    this.chart.work += sight.work;
    return fits ? { points: [...corners, to], arrives: true } : undefined;
  }

  /** A wing that cannot get there together leaves each ship to find its own way. */
  wayFor(unit: number, trip: Trip): Way {
    const { battle, chart } = this;
    const { radius } = hullOfUnit(battle, unit);
    const way = planWay(chart, trip, battle.rules.swirl);
    return way.arrives || trip.radius === radius
      ? way
      : planWay(chart, { ...trip, radius }, battle.rules.swirl);
  }

  /** Gives a ship a new route, unless the decision's work is used up. Then it keeps what it has, and asks again. */
  plan(unit: number, goal: Goal): void {
    const { battle, chart, shared } = this;
    const { units, state } = battle;
    const record = state.roster[unit];
    const trip = this.tripTo(unit, goal);
    const { from, to } = trip;
    const square = 1 << (31 - Math.clz32(distance(from, to) * SHARED_SHARE + 1));
    const squareOf = ({ x, y }: Point): string => `${Math.floor(x / square)} ${Math.floor(y / square)}`;
    const key = `${units.faction[unit]} ${units.hull[unit]} ${trip.radius} ${square} ${squareOf(from)} ${squareOf(to)}`;
    const known = shared.get(key);
    let way = known && this.borrow(known, trip);
    if (!way) {
      if (chart.work >= WORK_A_DECISION) return;
      if (record.route) trip.granted = lengthOf(from, [...record.route.points, to]) + 2 * MARGIN;
      way = this.wayFor(unit, trip);
      if (way.arrives) shared.set(key, way);
    }
    units.routing[unit] ||= LOOKED;
    const { stamp } = chart.hazardsTo(units.faction[unit]);
    record.route = { points: [...way.points], arrives: way.arrives, goal: to, plannedAt: state.tick, stamp };
  }
}
