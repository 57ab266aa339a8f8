import { degrees } from '../../core/math/trig';
import type { Point } from '../../core/math/vector';
import { cellMetres } from '../canvas/backdrop';
import type { Hand } from '../canvas/navigation';
import { useTools } from './tools';

const SNAP_DEGREES = 15;

/** The nearest crossing of the grid that shows at this zoom, if snapping is on. */
export function snappedPoint({ x, y }: Point, zoom: number): Point {
  if (!useTools.getState().snap) return { x, y };
  const step = cellMetres(zoom);
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

/** The heading from a point to the hand: in steps of 15 degrees with Shift, or if snapping is on. */
export function headingTo(from: Point, hand: Hand): number {
  const step = hand.shift || useTools.getState().snap ? SNAP_DEGREES : 1;
  return Math.round(degrees(Math.atan2(hand.y - from.y, hand.x - from.x)) / step) * step;
}
