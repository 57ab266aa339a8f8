import { distance, type Point } from '../../../../core/math/vector';
import type { Pose } from '../../../../core/scenario/editing/edits';
import type { View } from '../../../canvas/camera';
import { INK } from '../../../canvas/colors';
import { Painter } from '../../../canvas/painter';
import { Still } from '../../../canvas/still';
import { handStore } from '../gestures/hand';
import { BATCH, MOST_LABELS, paintBody, paintRegion } from './layers';
import type { Piece } from '../scene';
import { isBody, poseOf, type Poses } from '../selection';
import { sceneNow } from '../store';

/** More selected pieces than this get a small mark each, in place of a ring. */
export const MOST_RINGS = 400;
/** A smaller selection is cheaper to paint again than to copy. */
const LEAST_CROWD = 40;

let shown = { pieces: [] as Piece[], isCarried: false };
let last: { view: View; shift: Point; shifted: View } | undefined;

/** Paints one selected piece, and the piece itself if it is in the hand. */
export function paintSelected(painter: Painter, piece: Piece, among: number, carried?: Pose): void {
  const { x, y } = carried ?? piece;
  if (carried && isBody(piece)) paintBody(painter, sceneNow(), piece, carried, among <= MOST_LABELS);
  else if (carried) paintRegion(painter, piece, carried);
  if (among <= MOST_RINGS) painter.ring(x, y, piece.radius, INK.selection, { pad: 4 });
  else painter.dot(INK.selection, x, y);
}

export const crowd = new Still(function* (context, sheet) {
  const { pieces, isCarried } = shown;
  const painter = new Painter(context, sheet, pieces.length);
  const batch = BATCH * Math.ceil(pieces.length / 1000);
  for (const [index, piece] of pieces.entries()) {
    paintSelected(painter, piece, pieces.length, isCarried ? poseOf(piece) : undefined);
    if ((index + 1) % batch > 0) continue;
    painter.finish();
    yield;
  }
  painter.finish();
});

/** How far the pieces have been moved, if all alike and without turning. */
function shiftOf(pieces: Piece[], poses: Poses): Point | undefined {
  const shifts = pieces.map((piece) => {
    const pose = poses.get(piece.part);
    return pose?.heading === poseOf(piece).heading ? { x: pose.x - piece.x, y: pose.y - piece.y } : undefined;
  });
  const [first] = shifts;
  return first && shifts.every((shift) => shift && distance(shift, first) < 0.01) ? first : undefined;
}

/** Shows a large selection as a bitmap, which a drag slides over the table. Returns whether it could. */
export function paintCrowd({ context, view }: Painter, pieces: Piece[]): boolean {
  if (pieces.length < LEAST_CROWD) return false;
  const { poses } = handStore.getState();
  const shift = poses ? shiftOf(pieces, poses) : { x: 0, y: 0 };
  if (!shift) return false;
  const isCarried = poses !== undefined;
  if (pieces !== shown.pieces || isCarried !== shown.isCarried) crowd.invalidate('all');
  shown = { pieces, isCarried };
  if (last?.view !== view || distance(last.shift, shift) > 0)
    last = { view, shift, shifted: { ...view, x: view.x - shift.x, y: view.y - shift.y } };
  crowd.paint(context, last.shifted);
  return true;
}
