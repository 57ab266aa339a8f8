import { degrees } from '../../../../core/math/trig';
import type { Point } from '../../../../core/math/vector';
import { cellMetres } from '../../../canvas/backdrop';
import type { Hand } from '../../../canvas/navigation';
import { useTools } from '../tools';

const SNAP_DEGREES = 15;

const STEPS_A_CELL = 5;

/** A fifth of the grid's cell at this zoom, and never less than the metre that positions are written in. */
export function snapMetres(zoom: number): number {
  return Math.ceil(cellMetres(zoom) / STEPS_A_CELL);
}

export function snappedPoint({ x, y }: Point, zoom: number): Point {
  if (!useTools.getState().snap) return { x, y };
  const step = snapMetres(zoom);
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

/** The heading from a point to the hand: in steps of 15 degrees with Shift, or if snapping is on. */
export function headingTo(from: Point, hand: Hand): number {
  const step = hand.shift || useTools.getState().snap ? SNAP_DEGREES : 1;
  return Math.round(degrees(Math.atan2(hand.y - from.y, hand.x - from.x)) / step) * step;
}
