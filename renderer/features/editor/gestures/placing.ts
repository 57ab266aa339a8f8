import { clamp, distance } from '../../../../core/math/vector';
import type { Pose } from '../../../../core/scenario/editing/edits';
import type { Hand } from '../../../canvas/navigation';
import type { Load } from '../edits/placing';
import { headingTo, snappedPoint } from '../table/snapping';
import { MOST_IN_FORMATION, setFormationCount, useTools } from '../tools';
import { captionAt, type Gesture, type Preview } from './gesture';

/** How far the hand drags for each ship of a formation. */
const PIXELS_A_SHIP = 6;

function previewOf(load: Load, pose: Pose, count: number, hand: Hand): Preview {
  const ghosts = load.ghostsAt(pose, count);
  return {
    ghosts,
    caption: ghosts.length > 1 ? captionAt(hand, `${ghosts.length} × ${load.name}`) : undefined,
  };
}

/** What a click would place. */
export function hovering(hand: Hand, load: Load): Preview {
  return previewOf(load, load.poseAt(snappedPoint(hand, hand.zoom)), useTools.getState().count, hand);
}

/** A press with something to place. A click places it, and a drag also points it and sizes a formation. */
export function placing(start: Hand, load: Load): Gesture {
  const at = snappedPoint(start, start.zoom);
  const pointed = (hand: Hand): Pose => ({ ...at, heading: headingTo(start, hand) });
  const countAt = (hand: Hand): number =>
    clamp(Math.round((distance(start, hand) * hand.zoom) / PIXELS_A_SHIP), 2, MOST_IN_FORMATION);
  return {
    preview: (hand) => previewOf(load, pointed(hand), countAt(hand), hand),
    finish(hand, dragged) {
      // The count is kept, so that one click gives the other side as many.
      if (dragged && useTools.getState().formation) setFormationCount(countAt(hand));
      load.putAt(dragged ? pointed(hand) : load.poseAt(at), useTools.getState().count);
    },
  };
}
