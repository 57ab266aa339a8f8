import { definitionOf } from '../../core/content/catalog';
import type { Body } from '../../core/scenario/bodies';
import type { Pose } from '../../core/scenario/edits';
import { attributeOf } from '../../core/xml/tree';
import { paintBadges } from '../canvas/badges';
import { visibleBox } from '../canvas/camera';
import { INK } from '../canvas/colors';
import { paintType } from '../canvas/paint-type';
import { Painter } from '../canvas/painter';
import { usePictures } from '../canvas/pictures';
import type { TableLayer } from '../canvas/table-stage';
import { handStore } from './gestures/hand';
import { hasPlans, paintPlans } from './plans';
import { type Piece, type Scene } from './scene';
import { poseOf } from './selection';
import { sceneNow, useEditor } from './store';

export const MOST_LABELS = 80;
/** With more units that have orders, only the selection's are drawn. */
export const MOST_PLANS = 150;

export function paintBody(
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

export function paintRegion(painter: Painter, { part: { value }, radius }: Piece, { x, y }: Pose): void {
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
