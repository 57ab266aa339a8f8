/** A fleet is led in squads, each against the enemies nearest to it, so that the work grows only as the fleet does. */
import { PointTree, type Query } from '../../math/point-tree';
import type { Point } from '../../math/vector';
import { bestOf } from './best';
import { gapBetween, toughnessOf, type Ship } from './view';

/** Its place is the middle of its fire. */
export interface Squad extends Point {
  ships: Ship[];
  /** The enemies nearest to its middle, nearest first. There is at least one. */
  enemies: Ship[];
  /** Of all its ships together. */
  threat: number;
  toughness: number;
}

const MOST_SHIPS = 24;
const MOST_ENEMIES = 32;
const SQUADS_A_TURN = 24;
/** Metres. Ships that are spread wider fight in different places. */
const WIDEST = 5000;

/** Cuts a fleet across its longer side until each part is small enough. */
function split(ships: Ship[]): Ship[][] {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of ships) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  const width = Math.max(right - left, bottom - top);
  if (ships.length <= MOST_SHIPS && width <= WIDEST) return [ships];
  const isFirst = ({ x, y }: Ship, i: number): boolean => {
    if (width < 1) return i < ships.length / 2;
    return width === right - left ? x < (left + right) / 2 : y < (top + bottom) / 2;
  };
  return [...split(ships.filter(isFirst)), ...split(ships.filter((ship, i) => !isFirst(ship, i)))];
}

/** The mean of some figure over some ships, each of which counts by its threat. */
export function meanByThreat(ships: readonly Ship[], figureOf: (ship: Ship) => number): number {
  let [sum, whole] = [0, 0];
  for (const ship of ships) {
    sum += figureOf(ship) * ship.threat;
    whole += ship.threat;
  }
  return whole > 0 ? sum / whole : 0;
}

export function nearestEnemy({ enemies }: Squad, from: Point): Ship {
  return bestOf(enemies, (enemy) => -gapBetween(from, enemy)) as Ship;
}

/** The squads that are planned for on a commander's nth turn. That is all of them, unless the fleet is very large. */
export function formSquads(fighting: Ship[], enemies: readonly Ship[], turn: number): Squad[] {
  if (fighting.length === 0 || enemies.length === 0) return [];
  const tree = new PointTree();
  enemies.forEach(({ x, y }, i) => tree.add(i, x, y));
  tree.finish();
  const takenBy = new Int32Array(enemies.length).fill(-1);
  const parts = split(fighting);
  const turns = Math.ceil(parts.length / SQUADS_A_TURN);
  return parts
    .filter((_, i) => i % turns === turn % turns)
    .map((ships, squad) => {
      const x = meanByThreat(ships, (ship) => ship.x);
      const y = meanByThreat(ships, (ship) => ship.y);
      const query: Query = { x, y, accepts: (i) => takenBy[i] !== squad, winsTie: (i, other) => i < other };
      const nearest = Array.from({ length: Math.min(MOST_ENEMIES, enemies.length) }, () => {
        const best = { item: -1, squared: Infinity };
        tree.search(query, best);
        takenBy[best.item] = squad;
        return enemies[best.item];
      });
      const threat = ships.reduce((sum, ship) => sum + ship.threat, 0);
      const toughness = ships.reduce((sum, ship) => sum + toughnessOf(ship), 0);
      return { x, y, ships, enemies: nearest, threat, toughness };
    });
}
