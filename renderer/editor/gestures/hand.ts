import { createStore } from 'zustand/vanilla';
import { distance } from '../../../core/math/vector';
import type { Hand } from '../../canvas/navigation';
import { poseFor } from '../placing';
import { pieceAt, type Piece } from '../scene';
import { select, selectedPieces } from '../selection';
import { sceneNow, useEditor } from '../store';
import { boxing } from './boxing';
import type { Gesture, Preview } from './gesture';
import { moving } from './moving';
import { placing } from './placing';
import { turnHandle, turning } from './turning';

/** What the canvas shows of the pointer. Only the canvas watches it, so React never renders on a move. */
export const handStore = createStore<Preview & { hovered?: Piece }>(() => ({}));

const DRAG_PIXELS = 4;
const HANDLE_PIXELS = 10;

let current: { gesture: Gesture; start: Hand; dragged: boolean } | undefined;

function gestureAt(hand: Hand): Gesture {
  const { armed } = useEditor.getState();
  if (armed) return placing(hand, armed);
  const pieces = selectedPieces();
  const handle = turnHandle(pieces, hand.zoom);
  if (handle && distance(handle, hand) * hand.zoom <= HANDLE_PIXELS) return turning(pieces);
  const piece = pieceAt(sceneNow(), hand, hand.zoom);
  return piece ? moving(hand, piece) : boxing(hand);
}

export function press(hand: Hand): void {
  current = { gesture: gestureAt(hand), start: hand, dragged: false };
}

export function move(hand: Hand | undefined): void {
  const { armed } = useEditor.getState();
  if (current) {
    if (!hand) return;
    current.dragged ||= distance(hand, current.start) * hand.zoom > DRAG_PIXELS;
    if (current.dragged) handStore.setState(current.gesture.preview(hand), true);
  } else if (hand && armed) handStore.setState({ ghost: poseFor(armed, hand) }, true);
  else {
    const hovered = hand && pieceAt(sceneNow(), hand, hand.zoom);
    const shown = handStore.getState();
    if (hovered !== shown.hovered || shown.ghost) handStore.setState({ hovered }, true);
  }
}

function drop(): void {
  current = undefined;
  handStore.setState({}, true);
}

export function release(hand: Hand): void {
  if (!current) return;
  move(hand);
  const { gesture, dragged } = current;
  drop();
  gesture.finish(hand, dragged);
}

/** Steps back once: out of the gesture, else out of placing, else out of the selection. */
export function cancel(): void {
  if (!current) {
    if (useEditor.getState().armed) useEditor.setState({ armed: undefined });
    else select([]);
  }
  drop();
}

// A gesture is worked out from the document as it was at the press, so an undo in mid-drag ends it.
useEditor.subscribe((state, before) => {
  if (state.document !== before.document) drop();
});
