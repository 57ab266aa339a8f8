import { TURN, wrapAngle } from '../../../../core/math/trig';
import { distance, type Point } from '../../../../core/math/vector';
import { TICK } from '../../../../core/sim/clock';
import type { Gun } from '../../../../core/sim/gun';
import { ASSIST } from '../../../../core/sim/player/hands';
import { conditionColor, INK } from '../../../canvas/colors';
import type { Pen } from '../../../canvas/pen';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { lookOf } from './flying';
import { along, bearingTo, leadOf, speedOf, chaseSubjectOf, type Seat } from './seat';

const HURT_SECONDS = 0.35;

const LOOK = 'M-12 0h7M5 0h7M0-12v7M0 5v7';
const BORE = 'M-5-8 4 0-5 8';
const BARREL = 'M9 0A9 9 0 1 1-9 0A9 9 0 1 1 9 0M-1 0h2';
const LEAD = 'M7 0 0 7-7 0 0-7Z';
const DRIFT = 'M-3-4 2 0-3 4';

/** Strokes an SVG path whose unit is a pixel. */
function mark(pen: Pen, path: string, { x, y }: Point, heading: number, color: string): void {
  const { context } = pen;
  context.save();
  context.translate(pen.screenX(x), pen.screenY(y));
  context.rotate(heading);
  context.strokeStyle = color;
  context.lineWidth = 1.75;
  context.stroke(new Path2D(path));
  context.restore();
}

function corners(pixels: number): string {
  const arm = Math.min(12, pixels / 2);
  const corner = (x: number, y: number): string =>
    `M${x * (pixels - arm)} ${y * pixels}h${x * arm}v${-y * arm}`;
  return corner(1, 1) + corner(1, -1) + corner(-1, 1) + corner(-1, -1);
}

/** What a turret can reach, in outline. */
function paintArc(pen: Pen, origin: Point, heading: number, { facing, halfArc, range }: Gun): void {
  const [from, to] = [heading + facing - halfArc, heading + facing + halfArc];
  pen.arc(origin, range * pen.view.zoom, from, to, `${INK.accent}70`, 1.5);
  pen.arc(origin, 40, from, to, `${INK.accent}40`, 5);
  for (const edge of halfArc < Math.PI ? [from, to] : []) {
    const end = along(origin, edge, range);
    pen.line(origin.x, origin.y, end.x, end.y, `${INK.accent}70`);
  }
}

/** Shield and hull as two arcs beside the ship, where a pilot's eyes are. They flash when it is hit. */
function paintVitals(pen: Pen, battleView: BattleView, { unit }: Seat): void {
  const { units } = battleView.frame;
  const { extent, shield } = battleView.hullOf(unit);
  const at = battleView.poseOf(unit);
  const pixels = pen.pixelsOf(extent) * 1.3 + 22;
  const isHurt = units.hurtAt[unit] > 0 && battleView.seconds - units.hurtAt[unit] * TICK < HURT_SECONDS;
  const gauge = (middle: number, share: number, color: string): void => {
    pen.arc(at, pixels, middle - 0.5, middle + 0.5, isHurt ? `${INK.error}70` : '#ffffff1c', 3);
    pen.arc(at, pixels, middle - share / 2, middle + share / 2, `${color}b0`, 3);
  };
  const condition = battleView.conditionOf(unit);
  if (shield > 0) gauge(TURN / 2, units.shield[unit] / shield, INK.shield);
  gauge(0, condition, conditionColor(condition));
  if (speedOf(battleView, unit) < 5) return;
  const course = Math.atan2(units.vy[unit], units.vx[unit]);
  mark(pen, DRIFT, along(at, course, (pixels + 12) / pen.view.zoom), course, INK.faint);
}

/** The target's brackets, the lead marker, the gun's minimum range, where it points and where the player looks. */
export function paintSights(pen: Pen, battleView: BattleView, seat: Seat): void {
  const { unit, gun, origin, bearing, target, isTurret } = seat;
  const look = lookOf(battleView, seat);
  const lead = leadOf(battleView, seat);
  const isOn =
    lead?.inRange &&
    Math.abs(wrapAngle(bearingTo(origin, lead) - bearing)) <= (gun?.guided ? gun.cone : ASSIST);
  const color = isOn ? INK.good : INK.accent;
  if (isTurret && gun) paintArc(pen, origin, battleView.poseOf(unit).heading, gun);
  else paintVitals(pen, battleView, seat);
  if (gun && gun.minRange > 0)
    pen.ring(origin.x, origin.y, gun.minRange, `${INK.warning}${lead?.isTooNear ? 'e0' : '60'}`, {
      dash: 5,
      width: 1.5,
    });

  if (target >= 0) {
    const at = battleView.poseOf(target);
    const isLocked = battleView.frame.player.lock >= 0;
    mark(
      pen,
      corners(pen.pixelsOf(battleView.hullOf(target).extent) + 9),
      at,
      0,
      isLocked ? INK.error : INK.warning,
    );
    if (lead) {
      pen.line(at.x, at.y, lead.x, lead.y, `${INK.gold}50`);
      mark(pen, LEAD, lead, 0, isOn ? INK.good : lead.inRange ? INK.gold : INK.faint);
    }
  }
  if (gun && (isTurret || gun.fixed)) {
    // The two marks meet when the gun has caught up: a gunner's at the look, and a pilot's at the lead.
    const far = isTurret
      ? distance(origin, look)
      : Math.min(chaseSubjectOf(battleView, seat).reach * 0.8, lead ? distance(origin, lead) : Infinity);
    const end = along(origin, bearing, far);
    pen.line(origin.x, origin.y, end.x, end.y, `${color}30`);
    mark(pen, isTurret ? BARREL : BORE, end, bearing, color);
  }
  if (isTurret || !gun?.fixed || battleView.frame.player.stick.face !== undefined)
    mark(pen, LOOK, look, 0, INK.selection);
}
