import { definitionOf } from '../../../../core/content/catalog';
import { radians } from '../../../../core/math/trig';
import { boxAround, type Box, type Circle } from '../../../../core/math/vector';
import type { Body } from '../../../../core/scenario/bodies';
import type { Pose } from '../../../../core/scenario/editing/edits';
import { attributeOf } from '../../../../core/xml/tree';
import { paintBadges } from '../../../canvas/badges';
import type { View } from '../../../canvas/camera';
import { INK } from '../../../canvas/colors';
import { paintType } from '../../../canvas/paint-type';
import { Painter } from '../../../canvas/painter';
import { Pen } from '../../../canvas/pen';
import { usePictures } from '../../../canvas/pictures';
import { Still } from '../../../canvas/still';
import type { TableLayer } from '../../../canvas/table-stage';
import { handStore } from '../gestures/hand';
import { hasPlans, paintOrdersAndTargets } from './plans';
import { type Piece, type Scene } from '../scene';
import { poseOf } from '../selection';
import { sceneNow, useEditor } from '../store';
import { hasDeck } from '../../../../core/content/deck-plan';
import { paintHullDeck } from '../../../canvas/deck-on-hull';
import { hullIn } from '../../../canvas/hulls';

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
  if (later) painter.context.globalAlpha = 0.45;
  if (type) paintType(painter, view.catalog, type, color, pose);
  if (type && type.tag !== 'scenery' && hasDeck(type))
    paintHullDeck(painter, hullIn(view.catalog, type), { ...pose, heading: radians(pose.heading) });
  if (!type || later) painter.ring(pose.x, pose.y, radius, color, { dash: 3, pad: 3 });
  const name = type
    ? value.tag === 'unit' && value.name
    : `${attributeOf(part.element, 'type')?.value ?? ''}?`;
  if (labelled && name) painter.label(name, pose.x, pose.y, radius);
  if (value.tag === 'unit' && value.id && factions.some(({ command }) => command === value.id))
    paintBadges(painter, ['command'], { ...pose, radius }, 12);
  if (later) painter.context.globalAlpha = 1;
}

export function paintRegion(painter: Painter, { part: { value }, radius }: Piece, { x, y }: Pose): void {
  if (value.tag === 'deploy')
    return painter.deployZone({ x, y, radius }, sceneNow().colors.get(value.faction) ?? INK.unknown);
  painter.ring(x, y, radius, INK.faint, { dash: 6 });
  if (value.tag === 'region') painter.label(value.id, x, y, radius, INK.faint);
}

/** What can be flown through lies under solid scenery, and that under the units. */
function levelOf({ type }: Body): number {
  return type?.tag === 'scenery' ? Number(type.solid) : 2;
}

function paintAllPlans(painter: Painter, scene: Scene, stands: (piece: Piece) => boolean): void {
  const planners = scene.bodies.filter(({ part: { value } }) => value.tag === 'unit' && hasPlans(value));
  painter.context.globalAlpha = 0.3;
  for (const body of planners.length <= MOST_PLANS ? planners : [])
    if (body.part.value.tag === 'unit' && stands(body))
      paintOrdersAndTargets(painter, scene, body.part.value, body, false);
  painter.context.globalAlpha = 1;
}

/** How many bodies are painted between two looks at the clock. */
export const BATCH = 25;
const DOT_BATCH = 1000;

/** Tells whether a piece is neither hidden nor in the hand. */
function standing(): (piece: Piece) => boolean {
  const { hidden } = useEditor.getState();
  const { poses } = handStore.getState();
  if (!poses && hidden.size === 0) return () => true;
  return ({ part }) => !poses?.has(part) && !hidden.has(part.element.key);
}

function* paintPieces(context: CanvasRenderingContext2D, sheet: View, screen: View): Generator<void> {
  const scene = sceneNow();
  const stands = standing();
  const world = new Pen(context, screen);
  const inView = scene.bodies.reduce((sum, { x, y, radius }) => sum + Number(world.sees(x, y, radius)), 0);
  const painter = new Painter(context, sheet, inView);

  for (const region of scene.regions.filter(stands)) {
    const { value } = region.part;
    const key = (value.tag === 'region' && value.environment) || '';
    const environment = definitionOf(scene.view.catalog, 'environment', key);
    if (environment) painter.environment(environment, region);
    paintRegion(painter, region, poseOf(region));
  }
  let effort = 0;
  const isBatchFull = ({ radius }: Circle): boolean => {
    effort += painter.isDot(radius) ? 1 / DOT_BATCH : 1 / BATCH;
    if (effort < 1) return false;
    effort = 0;
    painter.finish();
    return true;
  };
  for (const rock of scene.terrain) {
    if (!painter.sees(rock.x, rock.y, rock.radius * 2)) continue;
    painter.scenery(rock.scenery, rock.x, rock.y, radians(rock.prop.heading));
    if (isBatchFull(rock)) yield;
  }
  const levels: Body[][] = [[], [], []];
  for (const body of scene.bodies)
    if (painter.sees(body.x, body.y, body.radius * 2) && stands(body)) levels[levelOf(body)].push(body);
  for (const level of levels)
    for (const body of level) {
      paintBody(painter, scene, body, poseOf(body), inView <= MOST_LABELS);
      if (isBatchFull(body)) yield;
    }
  painter.finish();
  paintAllPlans(painter, scene, stands);
}

let stood: Piece[] = [];

/** The box around the pieces that have come or gone since the last call. */
function damage(): Box | undefined {
  const { bodies, regions } = sceneNow();
  const before = stood;
  const now = (stood = regions.concat(bodies).filter(standing()));
  const most = Math.min(before.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head].part === now[head].part) head++;
  while (head + tail < most && before.at(-1 - tail)?.part === now.at(-1 - tail)?.part) tail++;
  const [old, fresh] = [before, now].map((pieces) => pieces.slice(head, pieces.length - tail));
  const without = (pieces: Piece[], others: Piece[]): Piece[] => {
    const parts = new Set(others.map(({ part }) => part));
    return pieces.filter(({ part }) => !parts.has(part));
  };
  return boxAround([...without(old, fresh), ...without(fresh, old)]);
}

const still = new Still(paintPieces, damage);

/** Everything that stands still. What is being dragged is left to the overlay, so this is not redrawn on each move. */
export const piecesLayer: TableLayer = {
  environment() {
    const { catalog, scenario } = sceneNow().view;
    return definitionOf(catalog, 'environment', scenario.environment ?? '');
  },
  paint: (context, view) => still.paint(context, view),
  watch(redraw) {
    const changed = (change: 'some' | 'all' = 'some'): void => {
      still.invalidate(change);
      redraw();
    };
    changed('all');
    const stops = [
      useEditor.subscribe(
        (state, before) =>
          (state.document !== before.document ||
            state.setting !== before.setting ||
            state.hidden !== before.hidden) &&
          changed(),
      ),
      handStore.subscribe((state, before) => state.poses?.size !== before.poses?.size && changed()),
      usePictures.subscribe(() => changed('all')),
      still.watch(redraw),
    ];
    return () => stops.forEach((stop) => stop());
  },
};
