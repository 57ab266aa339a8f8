import { geometryOf } from '../../core/content/geometry';
import { boxOf } from '../../core/math/circle-index';
import { TURN } from '../../core/math/trig';
import { distance } from '../../core/math/vector';
import type { Body } from '../../core/scenario/bodies';
import type { Pose } from '../../core/scenario/edits';
import { isError } from '../../core/xml/diagnostic';
import { toScreen } from '../canvas/camera';
import { INK } from '../canvas/colors';
import { hullIn } from '../canvas/hulls';
import { paintType } from '../canvas/paint-type';
import { Painter } from '../canvas/painter';
import { usePictures } from '../canvas/pictures';
import type { TableLayer } from '../canvas/table-stage';
import { useChecked } from './checked';
import { handStore } from './gestures/hand';
import { turnHandle } from './gestures/turning';
import { MOST_LABELS, MOST_PLANS, paintBody, paintRegion } from './layers';
import { placingFaction } from './placing';
import { paintPlans } from './plans';
import { isSolid, piecesWithKeys, type Piece, type Scene } from './scene';
import { middleOf, poseOf, selectedPieces } from './selection';
import { sceneNow, useEditor } from './store';

/** More selected pieces than this get a small mark each, in place of a ring. */
const MOST_RINGS = 400;

const culprits = new WeakMap<Scene, Piece[]>();

function paintCulprits(painter: Painter, scene: Scene): void {
  const pieces =
    culprits.get(scene) ??
    piecesWithKeys(scene, new Set(scene.findings.filter(isError).flatMap((each) => each.culprits)));
  culprits.set(scene, pieces);
  const { poses } = handStore.getState();
  for (const { part, x, y, radius } of pieces.slice(0, MOST_RINGS))
    if (!poses?.has(part)) painter.ring(x, y, radius, INK.error, { width: 1.5 });
}

function paintRange(painter: Painter, { view }: Scene, type: Body['type'], { x, y }: Pose): void {
  const range = type && type.tag !== 'scenery' ? hullIn(view.catalog, type).longestRange : 0;
  if (range > 0) painter.ring(x, y, range, '#6fc3ff50', { dash: 5 });
}

function paintSelection(painter: Painter, scene: Scene): void {
  const { context, view } = painter;
  const { poses } = handStore.getState();
  const pieces = selectedPieces();
  const placed = pieces.map((piece) => ({ ...piece, ...(poses?.get(piece.part) ?? poseOf(piece)) }));
  placed.forEach((pose, index) => {
    const piece = pieces[index];
    const body = 'later' in piece ? (piece as Body) : undefined;
    if (poses?.has(piece.part)) {
      if (body) paintBody(painter, scene, body, pose, pieces.length <= MOST_LABELS);
      else paintRegion(painter, piece, pose);
    }
    if (pieces.length <= MOST_PLANS && piece.part.value.tag === 'unit')
      paintPlans(painter, scene, piece.part.value, pose, pieces.length === 1);
    if (pieces.length === 1) paintRange(painter, scene, body?.type, pose);
    if (pieces.length <= MOST_RINGS) painter.ring(pose.x, pose.y, pose.radius, INK.selection, { pad: 4 });
    else painter.dot(INK.selection, pose.x, pose.y);
  });

  const handle = !useEditor.getState().armed && turnHandle(pieces, view.zoom, poses);
  if (!handle) return;
  const middle = middleOf(placed);
  const { x, y } = toScreen(view, handle);
  painter.line(middle.x, middle.y, handle.x, handle.y, '#ffffff40');
  context.fillStyle = INK.accent;
  context.beginPath();
  context.arc(x, y, 5, 0, TURN);
  context.fill();
}

function paintGhost(painter: Painter, scene: Scene, ghost: Pose): void {
  const state = useEditor.getState();
  const type = state.armed?.value;
  if (!type) return;
  const circle = { ...ghost, radius: geometryOf(type).radius };
  const overlaps =
    isSolid({ type }) &&
    scene
      .near(boxOf(circle))
      .map((index) => scene.bodies[index])
      .some((body) => isSolid(body) && distance(body, ghost) < body.radius + circle.radius);
  paintRange(painter, scene, type, ghost);
  if (overlaps) painter.ring(ghost.x, ghost.y, circle.radius, INK.error, { dash: 3 });
  painter.context.globalAlpha = 0.6;
  paintType(painter, scene.view.catalog, type, placingFaction(state)?.color ?? INK.unknown, ghost);
  painter.context.globalAlpha = 1;
}

/** The selection, its handle, the culprits of errors, and whatever the hand is doing. */
export const overlayLayer: TableLayer = {
  paint(context, view) {
    const scene = sceneNow();
    const { box, ghost, hovered, poses } = handStore.getState();
    const painter = new Painter(context, view, poses?.size);
    paintCulprits(painter, useChecked.getState());
    if (hovered) painter.ring(hovered.x, hovered.y, hovered.radius, '#ffffff60', { pad: 4 });
    paintSelection(painter, scene);
    if (ghost) paintGhost(painter, scene, ghost);
    painter.finish();
    if (!box) return;
    const { x, y } = toScreen(view, { x: box.left, y: box.top });
    const size = [(box.right - box.left) * view.zoom, (box.bottom - box.top) * view.zoom] as const;
    context.fillStyle = '#6fc3ff18';
    context.strokeStyle = INK.accent;
    context.lineWidth = 1;
    context.fillRect(x, y, ...size);
    context.strokeRect(x, y, ...size);
  },
  watch(redraw) {
    const stops = [
      useEditor.subscribe(redraw),
      handStore.subscribe(redraw),
      usePictures.subscribe(redraw),
      useChecked.subscribe(redraw),
    ];
    return () => stops.forEach((stop) => stop());
  },
};
