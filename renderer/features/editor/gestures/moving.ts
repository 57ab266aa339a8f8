import type { Point } from '../../../../core/math/vector';
import { shiftBy } from '../../../../core/scenario/editing/copies';
import type { Hand } from '../../../canvas/navigation';
import { cloneSelection } from '../edits/copying';
import { ghostOf } from '../table/ghosts';
import type { Piece } from '../scene';
import {
  applyPoses,
  isBody,
  keyOfPiece,
  movablePieces,
  selectElements,
  selectedPieces,
  shifted,
} from '../selection';
import { snappedPoint } from '../table/snapping';
import { useEditor } from '../store';
import type { Gesture } from './gesture';

/**
 * A press on a pile of pieces, the topmost first. A drag moves the selection, or with Alt a copy of it.
 * A click selects the top piece, and another the next one down. Shift adds or removes it.
 */
export function moving(start: Hand, pile: readonly Piece[]): Gesture {
  const { selection } = useEditor.getState();
  const held = (!start.shift && pile.find((each) => selection.has(keyOfPiece(each)))) || pile[0];
  const key = keyOfPiece(held);
  const wasSelected = selection.has(key);
  if (!wasSelected) selectElements(start.shift ? [...selection, key] : [key]);
  const pieces = movablePieces();
  const bodies = selectedPieces().filter(isBody);
  const shiftTo = (hand: Hand): Point => {
    const { x, y } = snappedPoint({ x: held.x + hand.x - start.x, y: held.y + hand.y - start.y }, hand.zoom);
    return { x: x - held.x, y: y - held.y };
  };
  return {
    preview(hand) {
      const { x, y } = shiftTo(hand);
      if (!hand.alt) return { poses: shifted(pieces, x, y) };
      return {
        ghosts: bodies.map((body) => ghostOf(body, shiftBy(x, y))),
        circle: isBody(held) ? undefined : { x: held.x + x, y: held.y + y, radius: held.radius },
      };
    },
    finish(hand, dragged) {
      const { x, y } = shiftTo(hand);
      if (dragged && hand.alt) cloneSelection(x, y);
      else if (dragged) applyPoses(shifted(pieces, x, y));
      else if (!wasSelected) return;
      else if (start.shift || start.alt) selectElements([...selection].filter((other) => other !== key));
      else
        selectElements([keyOfPiece(pile[selection.size === 1 ? (pile.indexOf(held) + 1) % pile.length : 0])]);
    },
  };
}
