import { radians } from '../../../../core/math/trig';
import { distance, meanOf, type Point } from '../../../../core/math/vector';
import type { Hand } from '../../../canvas/navigation';
import type { Piece } from '../scene';
import { applyPoses, poseOf, turned, type Poses, isBody } from '../selection';
import { headingTo } from '../table/snapping';
import type { Gesture } from './gesture';

const HANDLE_GAP_PIXELS = 26;

/** Where the handle that turns the selection is: ahead of the first piece's nose, clear of them all. */
export function turnHandle(pieces: readonly Piece[], zoom: number, poses?: Poses): Point | undefined {
  const [first] = pieces;
  if (pieces.length === 0 || (pieces.length === 1 && !isBody(first))) return undefined;
  const placed = pieces.map((piece) => ({ ...piece, ...poses?.get(piece.part) }));
  const middle = meanOf(placed);
  const reach =
    placed.reduce((most, piece) => Math.max(most, distance(piece, middle) + piece.radius), 0) +
    HANDLE_GAP_PIXELS / zoom;
  const angle = radians((poses?.get(first.part) ?? poseOf(first)).heading);
  return { x: middle.x + Math.cos(angle) * reach, y: middle.y + Math.sin(angle) * reach };
}

/** A drag on the handle turns the selection about its middle. Shift snaps to 15 degrees. */
export function turning(pieces: readonly Piece[]): Gesture {
  const middle = meanOf(pieces);
  const poses = (hand: Hand): Poses => turned(pieces, headingTo(middle, hand) - poseOf(pieces[0]).heading);
  return {
    preview: (hand) => ({ poses: poses(hand) }),
    finish(hand, dragged) {
      if (dragged) applyPoses(poses(hand));
    },
  };
}
