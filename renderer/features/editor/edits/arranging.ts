import { boxAround } from '../../../../core/math/vector';
import { idMaker } from '../../../../core/scenario/editing/document';
import { setGroup } from '../../../../core/scenario/editing/edits';
import { idsOf } from '../../../../core/scenario/link-targets';
import { applyPoses, movablePieces, poseOf } from '../selection';
import { edit, sceneNow, useEditor } from '../store';

type Axis = 'x' | 'y';

/** Lines up the selection's low edges (-1), middles (0) or high edges (1). */
export function alignSelection(axis: Axis, side: -1 | 0 | 1): void {
  const pieces = movablePieces();
  const box = boxAround(pieces);
  if (!box) return;
  const [low, high] = axis === 'x' ? [box.left, box.right] : [box.top, box.bottom];
  const line = (low + high) / 2 + (side * (high - low)) / 2;
  applyPoses(
    new Map(pieces.map((piece) => [piece.part, { ...poseOf(piece), [axis]: line - side * piece.radius }])),
  );
}

/** Spaces the selection's middles evenly between the outermost two. */
export function distributeSelection(axis: Axis): void {
  const pieces = movablePieces().toSorted((a, b) => a[axis] - b[axis]);
  if (pieces.length < 3) return;
  const first = pieces[0][axis];
  const step = (pieces[pieces.length - 1][axis] - first) / (pieces.length - 1);
  applyPoses(
    new Map(pieces.map((piece, index) => [piece.part, { ...poseOf(piece), [axis]: first + index * step }])),
  );
}

export function freeGroupName(stem: string): string {
  return idMaker(idsOf(sceneNow().view, 'group'))(stem);
}

export function groupSelection(): void {
  edit(setGroup(sceneNow().view, useEditor.getState().selection, freeGroupName('group')));
}

export function ungroupSelection(): void {
  edit(setGroup(sceneNow().view, useEditor.getState().selection, undefined));
}
