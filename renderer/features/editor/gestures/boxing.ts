import type { Box, Circle } from '../../../../core/math/vector';
import type { Hand } from '../../../canvas/navigation';
import { isSolidBody } from '../scene';
import { isPickable, keyOfPiece, selectElements } from '../selection';
import { sceneNow, useEditor } from '../store';
import type { Gesture } from './gesture';

function holds({ left, top, right, bottom }: Box, { x, y, radius }: Circle): boolean {
  return x - radius >= left && x + radius <= right && y - radius >= top && y + radius <= bottom;
}

/** A press on the empty table: a drag selects the bodies in a box, and a click selects nothing. Shift adds, and Alt subtracts. */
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
      const { near, bodies, regions } = sceneNow();
      const box = boxTo(hand);
      // A box around ships in a nebula touches the nebula too, and does not mean it.
      const touched = near(box).map((index) => bodies[index]);
      const caught = [
        ...touched.filter(isSolidBody),
        ...[...touched, ...regions].filter((piece) => holds(box, piece)),
      ];
      const inside = new Set(dragged ? caught.filter(isPickable).map(keyOfPiece) : []);
      const before = [...useEditor.getState().selection];
      if (start.alt) selectElements(before.filter((key) => !inside.has(key)));
      else selectElements(start.shift ? [...before, ...inside] : inside);
    },
  };
}
