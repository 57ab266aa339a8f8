/** The marks on a hull that is drawn large, in the workshop and on the refit screen. */
import type { Mount } from '../../core/content/definitions/fittings';
import { mountsOf, type OutlinedDefinition } from '../../core/content/edits/redrawing';
import { geometryOf } from '../../core/content/geometry';
import { radians, TURN } from '../../core/math/trig';
import { length, type Point } from '../../core/math/vector';
import type { Hull } from '../../core/sim/hull';
import { FONT, INK } from './colors';
import { coverageOf, fireAt, mostFireOf } from './coverage';
import type { Painter } from './painter';

const CENTRE = { x: 0, y: 0 };
const RING_GAP = 8;
const RING_WIDTH = 18;
/** The room that the ring of coverage needs around a hull. */
export const RING_PIXELS = RING_GAP + RING_WIDTH + 4;

export function drawingRadius(body: OutlinedDefinition): number {
  return mountsOf(body).reduce((most, { x, y }) => Math.max(most, length(x, y)), geometryOf(body).extent);
}

export function write(
  { context }: Painter,
  text: string,
  pixelX: number,
  pixelY: number,
  color: string,
): void {
  Object.assign(context, { font: `11px ${FONT}`, textAlign: 'center', lineWidth: 3 });
  Object.assign(context, { strokeStyle: INK.table, fillStyle: color });
  context.strokeText(text, pixelX, pixelY);
  context.fillText(text, pixelX, pixelY);
}

/** A ring round the hull, as thick in each direction as the fire there, and red where it is blind. */
export function paintCoverage(painter: Painter, { guns }: Hull, reach: number): void {
  const inner = reach * painter.view.zoom + RING_GAP;
  const sectors = coverageOf(guns);
  const most = mostFireOf(guns, sectors);
  const band = (from: number, to: number, width: number, color: string): void =>
    painter.arc(CENTRE, inner + width / 2, from, to, color, width);
  const widthOf = (fire: number): number => Math.max(2, (RING_WIDTH * fire) / most);
  for (const { from, to, fire } of sectors) {
    if (fire > 0) band(from, to, widthOf(fire), `${INK.good}70`);
    else band(from, to, 2, INK.error);
  }
  for (const { facing } of guns.filter(({ halfArc, cone }) => halfArc + cone === 0))
    band(facing - 2 / inner, facing + 2 / inner, widthOf(fireAt(guns, facing)), INK.good);
}

export function knob(painter: Painter, { x, y }: Point, pixels: number, fill: string, rim: string): void {
  const { context } = painter;
  Object.assign(context, { fillStyle: fill, strokeStyle: rim, lineWidth: 1.5 });
  context.beginPath();
  context.arc(painter.screenX(x), painter.screenY(y), pixels, 0, TURN);
  context.fill();
  context.stroke();
}

/** The wedge in which a mount can fire, out to some pixels. A fixed gun's is a line. */
export function paintArc(
  painter: Painter,
  mount: Mount,
  pixels: number,
  fill: string | CanvasGradient,
  rim: string,
): void {
  const { context } = painter;
  const [x, y] = [painter.screenX(mount.x), painter.screenY(mount.y)];
  const [facing, half] = [radians(mount.facing), mount.turret ? radians(mount.arc / 2) : 0];
  Object.assign(context, { fillStyle: fill, strokeStyle: rim, lineWidth: 1 });
  context.beginPath();
  if (half < Math.PI) context.moveTo(x, y);
  context.arc(x, y, pixels, facing - half, facing + half);
  context.closePath();
  context.fill();
  context.stroke();
}
