import { degrees } from '../../../core/math/trig';
import type { Pose } from '../../../core/scenario/edits';
import type { Hand } from '../../canvas/navigation';
import { placeAt, poseFor } from '../placing';
import type { Placeable } from '../store';
import { snapped, type Gesture } from './gesture';

/** A press with a type armed: a click places one, and a drag also points it. */
export function placing(start: Hand, entry: Placeable): Gesture {
  const pointed = (hand: Hand): Pose => ({
    x: start.x,
    y: start.y,
    heading: snapped(degrees(Math.atan2(hand.y - start.y, hand.x - start.x)), hand),
  });
  return {
    preview: (hand) => ({ ghost: pointed(hand) }),
    finish: (hand, dragged) => placeAt(entry, dragged ? pointed(hand) : poseFor(entry, start)),
  };
}
