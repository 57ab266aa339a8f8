import type { Box, Circle, Point } from '../../../../core/math/vector';
import type { Hand } from '../../../canvas/navigation';
import type { Ghost } from '../table/ghosts';
import type { Poses } from '../selection';

/** What a gesture would do if it ended now. The canvas shows it, and the document is not touched. */
export interface Preview {
  poses?: Poses;
  box?: Box;
  /** What would be added. */
  ghosts?: readonly Ghost[];
  arrows?: { from: Circle; to: Circle; color: string }[];
  /** A region's new rim, or the brush. */
  circle?: Circle;
  /** A few words beside the pointer. */
  caption?: Point & { text: string };
  ruler?: [Point, Point];
}

/** What the hand is doing between a press and its release. Each move is worked out afresh from the start. */
export interface Gesture {
  preview(hand: Hand): Preview;
  /** Makes at most one step to undo. `dragged` is false when the hand stayed where it pressed. */
  finish(hand: Hand, dragged: boolean): void;
}

export function captionAt({ x, y }: Point, text: string): Preview['caption'] {
  return { x, y, text };
}

const HANDLE_PIXELS = 10;

export function isAt(hand: Hand, handle: Point | undefined): boolean {
  return (
    handle !== undefined && Math.hypot(handle.x - hand.x, handle.y - hand.y) * hand.zoom <= HANDLE_PIXELS
  );
}
