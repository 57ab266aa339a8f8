import { clamp } from '../../../core/math/vector';
import type { View } from '../../canvas/camera';

/** How far the camera hears, in half-diagonals of the view from its middle. */
const EARSHOT = 2;
/** The zoom from which the camera is close enough to hear at full strength. */
const CLOSE_ZOOM = 1;
/** The share that is left from very far above. */
const FAINTEST = 0.25;
const WIDEST_PAN = 0.8;

/** How loud something at a point of the table is, from 0 to 1. */
export function gainAt(view: View, x: number, y: number): number {
  const squared = ((x - view.x) ** 2 + (y - view.y) ** 2) * view.zoom ** 2;
  const reach = (view.width ** 2 + view.height ** 2) * (EARSHOT / 2) ** 2;
  if (squared >= reach) return 0;
  return (1 - squared / reach) ** 2 * clamp(Math.sqrt(view.zoom / CLOSE_ZOOM), FAINTEST, 1);
}

/** From left, below 0, to right. Nothing is in one ear only. */
export function panAt(view: View, x: number): number {
  return clamp(((x - view.x) * view.zoom * 2) / view.width, -1, 1) * WIDEST_PAN;
}
