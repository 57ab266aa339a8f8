import { radians } from '../../core/math/trig';
import { boxAround, centreOf, rotateAbout, type Point } from '../../core/math/vector';
import { remove, setPoses, type Pose } from '../../core/scenario/edits';
import type { Part } from '../../core/scenario/view';
import { fit, visibleBox } from '../canvas/camera';
import { piecesWithKeys, type Piece } from './scene';
import { edit, editorCamera, sceneNow, useEditor } from './store';

export type Poses = ReadonlyMap<Part, Pose>;

export function select(keys: Iterable<number>): void {
  useEditor.setState({ selection: new Set(keys) });
}

export function selectAll(): void {
  const { bodies, regions } = sceneNow();
  select([...bodies, ...regions].map(({ part }) => part.element.key));
}

export function selectedPieces(): Piece[] {
  return piecesWithKeys(sceneNow(), useEditor.getState().selection);
}

/** Selects some elements, and moves the view if they are not all in it. */
export function reveal(keys: number[]): void {
  useEditor.setState({ selection: new Set(keys), armed: undefined });
  const box = boxAround(selectedPieces());
  const view = editorCamera.getState();
  const seen = visibleBox(view);
  if (
    !box ||
    (box.left > seen.left && box.right < seen.right && box.top > seen.top && box.bottom < seen.bottom)
  )
    return;
  const fitsAsItIs =
    box.right - box.left < seen.right - seen.left && box.bottom - box.top < seen.bottom - seen.top;
  if (fitsAsItIs) editorCamera.setState(centreOf(box));
  else fit(editorCamera, box);
}

export function poseOf({ part: { value } }: Piece): Pose {
  return { x: value.x, y: value.y, heading: 'heading' in value ? value.heading : 0 };
}

export function middleOf(pieces: readonly Piece[]): Point {
  const sum = (axis: 'x' | 'y'): number => pieces.reduce((total, piece) => total + piece[axis], 0);
  return { x: sum('x') / pieces.length, y: sum('y') / pieces.length };
}

export function shifted(pieces: readonly Piece[], x: number, y: number): Poses {
  return new Map(pieces.map((piece) => [piece.part, { ...poseOf(piece), x: piece.x + x, y: piece.y + y }]));
}

/** Turns pieces as one, about their middle. */
export function turned(pieces: readonly Piece[], degrees: number): Poses {
  const middle = middleOf(pieces);
  const pose = (piece: Piece): Pose => ({
    ...rotateAbout(piece, middle, radians(degrees)),
    heading: poseOf(piece).heading + degrees,
  });
  return new Map(degrees === 0 ? [] : pieces.map((piece) => [piece.part, pose(piece)]));
}

export function applyPoses(poses: Poses): void {
  edit(setPoses(sceneNow().view, poses));
}

export function nudgeSelection(x: number, y: number): void {
  applyPoses(shifted(selectedPieces(), x, y));
}

export function turnSelection(degrees: number): void {
  applyPoses(turned(selectedPieces(), degrees));
}

export function deleteSelection(): void {
  edit(remove(sceneNow().view, useEditor.getState().selection), []);
}
