import type { Box } from '../../../core/math/vector';
import type { Hand } from '../../canvas/navigation';
import { select } from '../selection';
import { sceneNow, useEditor } from '../store';
import type { Gesture } from './gesture';

/** A press on the empty table: a drag selects the bodies in a box, and a click selects nothing. Shift adds. */
export function boxing(start: Hand): Gesture {
  const boxTo = (hand: Hand): Box => ({
    left: Math.min(start.x, hand.x),
    top: Math.min(start.y, hand.y),
    right: Math.max(start.x, hand.x),
    bottom: Math.max(start.y, hand.y),
  });
  return {
    preview: (hand) => ({ box: boxTo(hand) }),
    finish(hand, dragged) {
      const { near, bodies } = sceneNow();
      const inside = dragged ? near(boxTo(hand)).map((index) => bodies[index].part.element.key) : [];
      select(start.shift ? [...useEditor.getState().selection, ...inside] : inside);
    },
  };
}
