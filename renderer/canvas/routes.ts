import { distance, lengthOf, type Circle, type Point } from '../../core/math/vector';
import { unitIn, type Order } from '../../core/scenario/elements/orders';
import type { Way } from '../../core/sim/navigation/routes/plan';
import { INK } from './colors';
import type { Painter } from './painter';

const COLORS: Record<Order['tag'], string> = {
  attack: INK.error,
  capture: INK.gold,
  guard: INK.good,
  move: INK.accent,
  patrol: INK.accent,
  hold: INK.accent,
  flee: INK.warning,
  trade: INK.gold,
  collect: INK.gold,
  dock: INK.gold,
};

/** Dashes cost by the length of the whole line, however little of it is in view. */
const LONGEST_DASHED_PIXELS = 8000;
const HEAD_PIXELS = 8;

/** A dashed arrow from one circle's rim to another's, by way of some corners. */
export function paintArrow(
  painter: Painter,
  from: Circle,
  to: Circle,
  color: string,
  corners: readonly Point[] = [],
): void {
  const { context, view } = painter;
  const [start, end] = [from, to].map(({ radius }) => (painter.pixelsOf(radius) + 4) / view.zoom);
  const bends = corners.filter((corner) => distance(from, corner) > start && distance(corner, to) > end);
  if (bends.length === 0 && distance(from, to) <= start + end) return;
  const [first, last] = [bends.at(0) ?? to, bends.at(-1) ?? from];
  const [c, s] = [(to.x - last.x) / distance(last, to), (to.y - last.y) / distance(last, to)];
  const [x, y] = [to.x - c * end, to.y - s * end];
  const share = start / distance(from, first);
  // It is drawn from its head, so that the dashes stand still while the ship moves.
  const path = [
    { x, y },
    ...bends.toReversed(),
    { x: from.x + (first.x - from.x) * share, y: from.y + (first.y - from.y) * share },
  ];
  context.setLineDash(lengthOf(to, path) * view.zoom < LONGEST_DASHED_PIXELS ? [6, 5] : []);
  let pixels = 0;
  for (let i = 1; i < path.length; i++) {
    context.lineDashOffset = pixels;
    painter.line(path[i - 1].x, path[i - 1].y, path[i].x, path[i].y, color);
    pixels += distance(path[i - 1], path[i]) * view.zoom;
  }
  context.lineDashOffset = 0;
  context.setLineDash([]);
  const head = HEAD_PIXELS / view.zoom;
  for (const side of [-0.45, 0.45])
    painter.line(x, y, x - (c - s * side) * head, y - (s + c * side) * head, color, 1.5);
}

interface Plan {
  start: Circle;
  orders: readonly Order[];
  /** Where the unit with some id is, if it is on the table. */
  locate: (id: string) => Circle | undefined;
  /** How many points of the first order's route are behind it. */
  passed?: number;
  /** For each order: the way to its place, and then those between the points of a patrol. Straight where there is none. */
  ways?: readonly (readonly (Way | undefined)[])[];
  /** Whether each order is numbered and named. */
  labelled: boolean;
}

function stopAt({ x, y }: Point): Circle {
  return { x, y, radius: 0 };
}

function cornersOf(way: Way | undefined): Point[] | undefined {
  return way?.points.slice(0, -1);
}

/** Paints a queue of orders as one path, each order going on from where the last one ends. */
export function paintOrders(
  painter: Painter,
  { start, orders, locate, passed = 0, ways, labelled }: Plan,
): void {
  let at = start;
  /** How many labels already stand under `at`. A unit's own name takes the first line. */
  let lines = 1;
  orders.forEach((order, index) => {
    const color = COLORS[order.tag];
    const route =
      order.tag === 'patrol' ? order.points.map(stopAt) : order.tag === 'move' ? [stopAt(order)] : [];
    route.forEach((stop, number) => {
      painter.ring(stop.x, stop.y, 0, color, { pad: -2, width: 1.5 });
      paintArrow(
        painter,
        stop,
        route[(number + 1) % route.length],
        color,
        cornersOf(ways?.[index]?.[number + 1]),
      );
    });
    const other = unitIn(order);
    const goal = other === undefined ? route.at((index === 0 ? passed : 0) % route.length) : locate(other);
    const way = ways?.[index]?.[0];
    const nearest = other === undefined && way?.arrives === false ? way.points.at(-1) : undefined;
    if (goal) {
      const end = nearest ? stopAt(nearest) : goal;
      paintArrow(painter, at, end, color, cornersOf(way));
      if (nearest) {
        painter.line(end.x, end.y, goal.x, goal.y, `${INK.warning}80`);
        painter.ring(end.x, end.y, 0, INK.warning, { pad: -2, width: 1.5 });
      }
      lines = distance(at, end) === 0 ? lines : Number(other !== undefined);
      at = end;
    }
    const name = nearest ? `${order.tag}, as near as it can` : order.tag;
    const text = orders.length > 1 ? `${index + 1} ${name}` : name;
    if (labelled) painter.label(text, at.x, at.y, at.radius, color, lines++);
  });
}
