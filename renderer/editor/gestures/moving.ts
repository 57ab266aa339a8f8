import type { Hand } from '../../canvas/navigation';
import type { Piece } from '../scene';
import { applyPoses, select, selectedPieces, shifted, type Poses } from '../selection';
import { useEditor } from '../store';
import type { Gesture } from './gesture';

/** A press on a piece: a drag moves the selection, a click selects the piece, and Shift adds or removes it. */
export function moving(start: Hand, piece: Piece): Gesture {
  const { key } = piece.part.element;
  const { selection } = useEditor.getState();
  const wasSelected = selection.has(key);
  if (!wasSelected) select(start.shift ? [...selection, key] : [key]);
  const pieces = selectedPieces();
  const poses = (hand: Hand): Poses => shifted(pieces, hand.x - start.x, hand.y - start.y);
  return {
    preview: (hand) => ({ poses: poses(hand) }),
    finish(hand, dragged) {
      if (dragged) applyPoses(poses(hand));
      else if (wasSelected) select(start.shift ? [...selection].filter((other) => other !== key) : [key]);
    },
  };
}
