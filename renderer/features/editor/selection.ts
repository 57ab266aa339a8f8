import { radians } from '../../../core/math/trig';
import { boxAround, centreOf, meanOf, rotateAbout, type Circle } from '../../../core/math/vector';
import type { Body, UnitBody } from '../../../core/scenario/bodies';
import { remove, setPoses, type Pose } from '../../../core/scenario/editing/edits';
import type { Unit } from '../../../core/scenario/elements/objects';
import type { Part } from '../../../core/scenario/view';
import { fit, visibleBox } from '../../canvas/camera';
import type { Hand } from '../../canvas/navigation';
import { piecesAt, piecesWithKeys, type Piece } from './scene';
import { edit, editorCamera, sceneNow, useEditor } from './store';

export type Poses = ReadonlyMap<Part, Pose>;

export function selectElements(keys: Iterable<number>): void {
  useEditor.setState({ selection: new Set(keys) });
}

export function isBody(piece: Piece): piece is Body {
  return piece.part.value.tag === 'unit' || piece.part.value.tag === 'prop';
}

export function isUnit(piece: Piece): piece is UnitBody {
  return piece.part.value.tag === 'unit';
}

export function keyOfPiece({ part }: Piece): number {
  return part.element.key;
}

/** What is locked or hidden cannot be picked, boxed or moved. */
export function isPickable(piece: Piece): boolean {
  const { hidden, locked } = useEditor.getState();
  return !hidden.has(keyOfPiece(piece)) && !locked.has(keyOfPiece(piece));
}

/** What lies under the hand, the topmost first. */
export function pickableAt(hand: Pick<Hand, 'x' | 'y' | 'zoom'>): Piece[] {
  return piecesAt(sceneNow(), hand, hand.zoom).filter(isPickable);
}

function allPickable(): Piece[] {
  const { bodies, regions } = sceneNow();
  return [...bodies, ...regions].filter(isPickable);
}

export function selectAll(): void {
  selectElements(allPickable().map(keyOfPiece));
}

/** Adds everything that has the type, the faction or the group of something selected. */
export function selectAlike(trait: 'type' | 'faction' | 'group'): void {
  const traitOf = ({ part }: Piece): string | undefined => (part.value as Partial<Unit>)[trait];
  const wanted = new Set(selectedPieces().map(traitOf));
  const alike = allPickable().filter((piece) => traitOf(piece) !== undefined && wanted.has(traitOf(piece)));
  selectElements([...useEditor.getState().selection, ...alike.map(keyOfPiece)]);
}

/** Goes through the objects one by one, in the file's order. */
export function selectNext(): void {
  const { selection } = useEditor.getState();
  const keys = allPickable().map(keyOfPiece);
  if (keys.length > 0)
    selectAndShow([keys[(keys.findLastIndex((key) => selection.has(key)) + 1) % keys.length]]);
}

export function hasSelection(): boolean {
  return useEditor.getState().selection.size > 0;
}

export function selectedPieces(): Piece[] {
  return piecesWithKeys(sceneNow(), useEditor.getState().selection);
}

export function selectedUnits(): UnitBody[] {
  return selectedPieces().filter(isUnit);
}

/** The outline can select what is locked, but nothing moves it. */
export function movablePieces(): Piece[] {
  return selectedPieces().filter(isPickable);
}

export function showAround(places: readonly Circle[]): void {
  const box = boxAround(places);
  if (box) fit(editorCamera, box);
}

/** Selects some elements, and moves the view if they are not all in it. */
export function selectAndShow(keys: number[]): void {
  useEditor.setState({ selection: new Set(keys), armed: undefined });
  bringIntoView(selectedPieces());
}

export function bringIntoView(pieces: readonly Circle[]): void {
  const box = boxAround(pieces);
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

export function shifted(pieces: readonly Piece[], x: number, y: number): Poses {
  return new Map(pieces.map((piece) => [piece.part, { ...poseOf(piece), x: piece.x + x, y: piece.y + y }]));
}

/** Turns pieces as one, about their middle. */
export function turned(pieces: readonly Piece[], degrees: number): Poses {
  const middle = meanOf(pieces);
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
  applyPoses(shifted(movablePieces(), x, y));
}

export function turnSelection(degrees: number): void {
  applyPoses(turned(movablePieces(), degrees));
}

export function deleteSelection(): void {
  const { selection, locked } = useEditor.getState();
  edit(remove(sceneNow().view, new Set([...selection].filter((key) => !locked.has(key)))), []);
}
