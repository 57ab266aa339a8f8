import { definitionOf } from '../../core/content/catalog';
import { geometryOf } from '../../core/content/geometry';
import { boxOf } from '../../core/math/circle-index';
import { TURN } from '../../core/math/trig';
import { distance } from '../../core/math/vector';
import type { Body } from '../../core/scenario/bodies';
import type { Pose } from '../../core/scenario/edits';
import { isError } from '../../core/xml/diagnostic';
import { attributeOf } from '../../core/xml/tree';
import { paintBadges } from '../canvas/badges';
import { toScreen, visibleBox } from '../canvas/camera';
import { INK } from '../canvas/colors';
import { hullIn } from '../canvas/hulls';
import { paintType } from '../canvas/paint-type';
import { Painter } from '../canvas/painter';
import { usePictures } from '../canvas/pictures';
import type { TableLayer } from '../canvas/table-stage';
import { handStore } from './gestures/hand';
import { turnHandle } from './gestures/turning';
import { placingFaction } from './placing';
import { hasPlans, paintPlans } from './plans';
import { isSolid, piecesWithKeys, type Piece, type Scene } from './scene';
import { middleOf, poseOf, selectedPieces } from './selection';
import { sceneNow, useEditor } from './store';

const MOST_LABELS = 80;
/** With more units that have orders, only the selection's are drawn. */
const MOST_PLANS = 150;
/** More selected pieces than this get a small mark each, in place of a ring. */
const MOST_RINGS = 400;

function paintBody(
  painter: Painter,
  { view, colors, factions }: Scene,
  body: Body,
  pose: Pose,
  labelled: boolean,
): void {
  const { part, type, radius, later } = body;
  const { value } = part;
  const color = (value.tag === 'unit' && colors.get(value.faction)) || INK.unknown;
  painter.context.globalAlpha = later ? 0.45 : 1;
  if (type) paintType(painter, view.catalog, type, color, pose);
  if (!type || later) painter.ring(pose.x, pose.y, radius, color, { dash: 3, pad: 3 });
  const name = type
    ? value.tag === 'unit' && value.name
    : `${attributeOf(part.element, 'type')?.value ?? ''}?`;
  if (labelled && name) painter.label(name, pose.x, pose.y, radius);
  if (value.tag === 'unit' && value.id && factions.some(({ command }) => command === value.id))
    paintBadges(painter, ['command'], { ...pose, radius }, 12);
  painter.context.globalAlpha = 1;
}

function paintRegion(painter: Painter, { part: { value }, radius }: Piece, { x, y }: Pose): void {
  painter.ring(x, y, radius, INK.faint, { dash: 6 });
  if (value.tag === 'region') painter.label(value.id, x, y, radius, INK.faint);
}

/** What can be flown through lies under solid scenery, and that under the units. */
function levelOf({ type }: Body): number {
  return type?.tag === 'scenery' ? Number(type.solid) : 2;
}

function paintAllPlans(painter: Painter, scene: Scene): void {
  const { poses } = handStore.getState();
  const planners = scene.bodies.filter(({ part: { value } }) => value.tag === 'unit' && hasPlans(value));
  painter.context.globalAlpha = 0.3;
  for (const body of planners.length <= MOST_PLANS ? planners : [])
    if (body.part.value.tag === 'unit' && !poses?.has(body.part))
      paintPlans(painter, scene, body.part.value, body, false);
  painter.context.globalAlpha = 1;
}

/** Everything that stands still. What is being dragged is left to the overlay, so this is not redrawn on each move. */
export const piecesLayer: TableLayer = {
  environment() {
    const { catalog, scenario } = sceneNow().view;
    return definitionOf(catalog, 'environment', scenario.environment ?? '');
  },
  paint(context, view) {
    const scene = sceneNow();
    const { poses } = handStore.getState();
    const shown = new Uint32Array(scene.near(visibleBox(view, 40))).sort();
    const painter = new Painter(context, view, shown.length);
    for (const region of scene.regions)
      if (!poses?.has(region.part)) paintRegion(painter, region, poseOf(region));
    for (const level of [0, 1, 2]) {
      for (const index of shown) {
        const body = scene.bodies[index];
        if (levelOf(body) === level && !poses?.has(body.part))
          paintBody(painter, scene, body, poseOf(body), shown.length <= MOST_LABELS);
      }
    }
    painter.finish();
    paintAllPlans(painter, scene);
  },
  watch(redraw) {
    const stops = [
      useEditor.subscribe(
        (state, before) =>
          (state.document !== before.document || state.setting !== before.setting) && redraw(),
      ),
      handStore.subscribe((state, before) => state.poses?.size !== before.poses?.size && redraw()),
      usePictures.subscribe(redraw),
    ];
    return () => stops.forEach((stop) => stop());
  },
};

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
    paintCulprits(painter, scene);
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
    const stops = [useEditor.subscribe(redraw), handStore.subscribe(redraw), usePictures.subscribe(redraw)];
    return () => stops.forEach((stop) => stop());
  },
};
