import { distance, type Circle, type Point } from '../../core/math/vector';
import { unitIn, type Order } from '../../core/scenario/elements/orders';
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

/** A dashed arrow from one circle's rim to another's. */
export function paintArrow(painter: Painter, from: Circle, to: Circle, color: string): void {
  const { context, view } = painter;
  const span = distance(from, to);
  const [start, end] = [from, to].map(({ radius }) => (painter.pixelsOf(radius) + 4) / view.zoom);
  if (span <= start + end) return;
  const [c, s] = [(to.x - from.x) / span, (to.y - from.y) / span];
  const [x, y] = [to.x - c * end, to.y - s * end];
  context.setLineDash(span * view.zoom < LONGEST_DASHED_PIXELS ? [6, 5] : []);
  painter.line(x, y, from.x + c * start, from.y + s * start, color);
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
  /** Whether each order is numbered and named. */
  labelled: boolean;
}

function stopAt({ x, y }: Point): Circle {
  return { x, y, radius: 0 };
}

/** Paints a queue of orders as one path, each order going on from where the last one ends. */
export function paintOrders(painter: Painter, { start, orders, locate, passed = 0, labelled }: Plan): void {
  let at = start;
  /** How many labels already stand under `at`. A unit's own name takes the first line. */
  let lines = 1;
  orders.forEach((order, index) => {
    const color = COLORS[order.tag];
    const route =
      order.tag === 'patrol' ? order.points.map(stopAt) : order.tag === 'move' ? [stopAt(order)] : [];
    route.forEach((stop, number) => {
      painter.ring(stop.x, stop.y, 0, color, { pad: -2, width: 1.5 });
      paintArrow(painter, stop, route[(number + 1) % route.length], color);
    });
    const other = unitIn(order);
    const goal = other === undefined ? route.at((index === 0 ? passed : 0) % route.length) : locate(other);
    if (goal) {
      paintArrow(painter, at, goal, color);
      lines = distance(at, goal) === 0 ? lines : Number(other !== undefined);
      at = goal;
    }
    const text = orders.length > 1 ? `${index + 1} ${order.tag}` : order.tag;
    if (labelled) painter.label(text, at.x, at.y, at.radius, color, lines++);
  });
}
