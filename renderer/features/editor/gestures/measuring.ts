import { degrees } from '../../../../core/math/trig';
import { distance, type Point } from '../../../../core/math/vector';
import { wholeDegrees } from '../../../../core/scenario/editing/document';
import type { Hand } from '../../../canvas/navigation';
import { isUnit, pickableAt } from '../selection';
import { snappedPoint } from '../table/snapping';
import { useTools } from '../tools';
import type { Gesture } from './gesture';

export function measureOf(from: Point, to: Point): string {
  const heading = wholeDegrees(degrees(Math.atan2(to.y - from.y, to.x - from.x)));
  return `${Math.round(distance(from, to)).toLocaleString('en')} m at ${heading}°`;
}

/** An end of the ruler holds to the middle of a unit. */
function endAt(hand: Hand): Point {
  const { x, y } = pickableAt(hand).find(isUnit) ?? snappedPoint(hand, hand.zoom);
  return { x, y };
}

/** A drag lays a ruler, which stays until the next. */
export function measuring(start: Hand): Gesture {
  const rulerTo = (hand: Hand): [Point, Point] => [endAt(start), endAt(hand)];
  return {
    preview: (hand) => ({ ruler: rulerTo(hand) }),
    finish: (hand, dragged) => useTools.setState({ ruler: dragged ? rulerTo(hand) : undefined }),
  };
}
