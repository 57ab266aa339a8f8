import { TURN } from '../../../../core/math/trig';
import { meanOf, type Point } from '../../../../core/math/vector';
import { memoize } from '../../../../core/memoize';
import { isError } from '../../../../core/xml/diagnostic';
import { toScreen } from '../../../canvas/camera';
import { INK } from '../../../canvas/colors';
import { Painter } from '../../../canvas/painter';
import { usePictures } from '../../../canvas/pictures';
import type { TableLayer } from '../../../canvas/table-stage';
import { useChecked } from '../checked';
import { handStore } from '../gestures/hand';
import { sizeHandles } from '../gestures/regions';
import { routeHandles } from '../gestures/routing';
import { turnHandle } from '../gestures/turning';
import { MOST_PLANS } from './layers';
import { touchedBy } from '../logic/touched';
import { loadNow } from '../edits/placing';
import { paintOrdersAndTargets } from './plans';
import { paintPreview } from './preview-painting';
import { paintGunReach } from './reach';
import { piecesWithKeys, type Scene } from '../scene';
import { crowd, MOST_RINGS, paintCrowd, paintSelected } from './selected-crowd';
import { isBody, movablePieces, poseOf, selectedPieces } from '../selection';
import { sceneNow, useEditor } from '../store';
import { useTools } from '../tools';

/** Of a larger selection, only the first piece shows its weapons' reach. */
const MOST_REACHES = 4;

const culpritsIn = memoize((scene: Scene) =>
  piecesWithKeys(scene, new Set(scene.findings.filter(isError).flatMap((each) => each.culprits))),
);

function paintCulprits(painter: Painter, scene: Scene): void {
  const { poses } = handStore.getState();
  for (const { part, x, y, radius } of culpritsIn(scene).slice(0, MOST_RINGS))
    if (!poses?.has(part)) painter.ring(x, y, radius, INK.error, { width: 1.5 });
}

function paintTouched(painter: Painter, scene: Scene): void {
  const seen = touchedBy(scene, useEditor.getState().selection).filter(({ x, y, radius }) =>
    painter.sees(x, y, radius),
  );
  for (const { x, y, radius } of seen.slice(0, MOST_RINGS))
    painter.ring(x, y, radius, INK.gold, { pad: 6, width: 2 });
}

function paintSelection(painter: Painter, scene: Scene): void {
  const { poses } = handStore.getState();
  const pieces = selectedPieces();
  const isPainted = paintCrowd(painter, pieces);
  (isPainted ? pieces.slice(0, MOST_PLANS) : pieces).forEach((piece, index) => {
    const carried = poses?.get(piece.part);
    const pose = { ...piece, ...(carried ?? poseOf(piece)) };
    if (pieces.length <= MOST_PLANS && piece.part.value.tag === 'unit')
      paintOrdersAndTargets(painter, scene, piece.part.value, pose, pieces.length === 1);
    if (index === 0 || pieces.length <= MOST_REACHES)
      paintGunReach(painter, scene, isBody(piece) ? piece.type : undefined, pose);
    if (!isPainted) paintSelected(painter, piece, pieces.length, carried);
  });
}

function paintKnob({ context, view }: Painter, point: Point, pixels: number): void {
  const { x, y } = toScreen(view, point);
  context.fillStyle = INK.accent;
  context.beginPath();
  context.arc(x, y, pixels, 0, TURN);
  context.fill();
}

function paintHandles(painter: Painter): void {
  const { poses } = handStore.getState();
  const pieces = movablePieces();
  const handle = turnHandle(pieces, painter.view.zoom, poses);
  if (handle) {
    const middle = meanOf(pieces.map((piece) => poses?.get(piece.part) ?? piece));
    painter.line(middle.x, middle.y, handle.x, handle.y, '#ffffff40');
    paintKnob(painter, handle, 5);
  }
  if (poses) return;
  for (const each of sizeHandles(pieces)) paintKnob(painter, each, 4);
  for (const each of routeHandles()) paintKnob(painter, each, each.isMiddle ? 2.5 : 4.5);
}

/** The selection, its handle, the culprits of errors, and whatever the hand is doing. */
export const overlayLayer: TableLayer = {
  paint(context, view) {
    const scene = sceneNow();
    const preview = handStore.getState();
    const { ghosts, hovered, poses } = preview;
    const painter = new Painter(context, view, poses?.size ?? ghosts?.length);
    paintCulprits(painter, useChecked.getState());
    paintTouched(painter, scene);
    if (hovered) painter.ring(hovered.x, hovered.y, hovered.radius, '#ffffff60', { pad: 4 });
    paintSelection(painter, scene);
    if (useTools.getState().tool === 'select' && !loadNow()) paintHandles(painter);
    painter.finish();
    paintPreview(painter, scene, preview);
  },
  watch(redraw) {
    const stops = [
      useEditor.subscribe(redraw),
      handStore.subscribe(redraw),
      useTools.subscribe(redraw),
      usePictures.subscribe(redraw),
      useChecked.subscribe(redraw),
      crowd.watch(redraw),
    ];
    return () => stops.forEach((stop) => stop());
  },
};
