import { distance, type Circle } from '../../core/math/vector';
import type { Hand } from './navigation';

/** The first of some things whose rim is nearest to the hand, if it is within some pixels. */
export function nearestTo<Thing>(
  hand: Hand,
  pixels: number,
  things: readonly Thing[],
  circleOf: (thing: Thing) => Circle,
): Thing | undefined {
  let nearest: Thing | undefined;
  let least = pixels;
  for (const thing of things) {
    const circle = circleOf(thing);
    const gap = (distance(circle, hand) - circle.radius) * hand.zoom;
    if (gap < least) [nearest, least] = [thing, gap];
  }
  return nearest;
}
