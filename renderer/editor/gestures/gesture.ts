import type { Box } from '../../../core/math/vector';
import type { Pose } from '../../../core/scenario/edits';
import type { Hand } from '../../canvas/navigation';
import type { Poses } from '../selection';

/** What a gesture would do if it ended now. The canvas shows it, and the document is not touched. */
export interface Preview {
  poses?: Poses;
  box?: Box;
  /** Where the armed type would go. */
  ghost?: Pose;
}

/** What the hand is doing between a press and its release. Each move is worked out afresh from the start. */
export interface Gesture {
  preview(hand: Hand): Preview;
  /** Makes at most one step to undo. `dragged` is false when the hand stayed where it pressed. */
  finish(hand: Hand, dragged: boolean): void;
}

const SNAP_DEGREES = 15;

export function snapped(degrees: number, { shift }: Hand): number {
  return shift ? Math.round(degrees / SNAP_DEGREES) * SNAP_DEGREES : Math.round(degrees);
}
