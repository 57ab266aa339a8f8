import type { Box, Circle } from '../../../core/math/vector';
import type { Hand } from '../../canvas/navigation';
import { isSolid } from '../scene';
import { select } from '../selection';
import { sceneNow, useEditor } from '../store';
import type { Gesture } from './gesture';

function holds({ left, top, right, bottom }: Box, { x, y, radius }: Circle): boolean {
  return x - radius >= left && x + radius <= right && y - radius >= top && y + radius <= bottom;
}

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
      const box = boxTo(hand);
      // A box around ships in a nebula touches the nebula too, and does not mean it.
      const inside = (dragged ? near(box) : [])
        .map((index) => bodies[index])
        .filter((body) => isSolid(body) || holds(box, body))
        .map(({ part }) => part.element.key);
      select(start.shift ? [...useEditor.getState().selection, ...inside] : inside);
    },
  };
}
