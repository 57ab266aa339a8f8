/** A fleet is led in squads, each against the enemies nearest to it, so that the work grows only as the fleet does. */
import { PointTree, type Query } from '../../math/point-tree';
import { boxAround, type Box, type Point } from '../../math/vector';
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
/** Metres. Ships that are spread wider fight in different places. */
const WIDEST = 5000;

function split(ships: Ship[]): Ship[][] {
  const { left, top, right, bottom } = boxAround(ships.map(({ x, y }) => ({ x, y, radius: 0 }))) as Box;
  const isWide = Math.max(right - left, bottom - top) > WIDEST;
  if (ships.length <= MOST_SHIPS && !isWide) return [ships];
  const [axis, middle] =
    right - left > bottom - top ? (['x', (left + right) / 2] as const) : (['y', (top + bottom) / 2] as const);
  const sorted = ships.toSorted((a, b) => a[axis] - b[axis]);
  const cut = ships.length > MOST_SHIPS ? ships.length >> 1 : sorted.findIndex((ship) => ship[axis] > middle);
  return [...split(sorted.slice(0, cut)), ...split(sorted.slice(cut))];
}

/** The mean of some figure over some ships, each of which counts by its threat. */
export function meanByThreat(ships: readonly Ship[], figureOf: (ship: Ship) => number): number {
  let [sum, whole] = [0, 0];
  for (const ship of ships) {
    sum += figureOf(ship) * ship.threat;
    whole += ship.threat;
  }
  return sum / whole;
}

export function nearestEnemy({ enemies }: Squad, from: Point): Ship {
  return bestOf(enemies, (enemy) => -gapBetween(from, enemy)) as Ship;
}

export function formSquads(fighting: Ship[], enemies: readonly Ship[]): Squad[] {
  if (fighting.length === 0 || enemies.length === 0) return [];
  const tree = new PointTree();
  enemies.forEach(({ x, y }, i) => tree.add(i, x, y));
  tree.finish();
  const takenBy = new Int32Array(enemies.length).fill(-1);
  return split(fighting).map((ships, squad) => {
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
