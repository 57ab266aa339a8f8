/** Wind-ups and sustained beams. Both are drawn from the table of mounts alone, so they are right at any moment. */
import { TURN } from '../../../../core/math/trig';
import { clamp, distance, type Point } from '../../../../core/math/vector';
import { INK } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import type { BattleView } from '../view/battle-view';
import { eachTimedGun, victimOf } from '../view/timed-guns';
import { firingColorOf, flashPixelsOf, muzzleOn } from './gunfire';
import { chevron, ray } from './hit-effects';

/** Of each, in one frame. The rest are one thin line. */
const MOST_IN_DETAIL = 16;
const MOST_CHEVRONS = 14;

/** Light is drawn into the muzzle, inside a ring that fills. */
function paintWindUp(
  painter: Painter,
  muzzle: Point,
  pixels: number,
  share: number,
  color: string,
  seconds: number,
): void {
  const ring = 6 + pixels * 2;
  painter.glow(muzzle.x, muzzle.y, ring * (0.4 + share), color);
  painter.glow(muzzle.x, muzzle.y, 1 + ring * 0.5 * share, '#ffffff');
  painter.arc(muzzle, ring, -TURN / 4, (share - 0.25) * TURN, color, 2);
  for (let mote = 0; mote < 6; mote++) {
    const far = ring * (2 - ((seconds * 1.8 + mote * 0.37) % 1));
    ray(painter, muzzle, (mote * TURN) / 6, far, far + ring * 0.3, color);
  }
}

/** Four wedges close on a victim, and touch it as the shot leaves. */
function paintWarning(painter: Painter, battleView: BattleView, victim: number, share: number): void {
  const circle = battleView.circleOf(victim);
  const gap = painter.pixelsOf(circle.radius) + 4 + 26 * (1 - share);
  for (let side = 0; side < 4; side++) chevron(painter, circle, (side * TURN) / 4, -gap, 6, INK.warning);
}

function paintBeam(
  painter: Painter,
  from: Point,
  to: Point,
  pixels: number,
  color: string,
  seconds: number,
): void {
  const { context } = painter;
  const throb = 1 + 0.15 * Math.sin(seconds * 30);
  for (const [width, alpha, ink] of [
    [3 * throb, 0.16, color],
    [1.4, 0.6, color],
    [0.5 * throb, 1, '#ffffff'],
  ] as const) {
    context.globalAlpha = alpha;
    painter.line(from.x, from.y, to.x, to.y, ink, Math.min(pixels, 10) * width);
  }
  for (const { x, y } of [from, to]) painter.glow(x, y, pixels * 3.2 * throb, color);
}

/** A beam that pushes or pulls is faint, and chevrons run along it the way that it does. */
function paintForce(
  painter: Painter,
  from: Point,
  to: Point,
  pixels: number,
  color: string,
  seconds: number,
): void {
  const span = distance(from, to) * painter.view.zoom;
  const count = clamp(Math.round(span / 26), 1, MOST_CHEVRONS);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  painter.context.globalAlpha = 0.2;
  painter.line(from.x, from.y, to.x, to.y, color, Math.min(pixels, 10) * 2);
  painter.context.globalAlpha = 0.9;
  for (let each = 0; each < count; each++)
    chevron(painter, from, angle, (span * (each + ((seconds * 3) % 1))) / count, Math.min(pixels, 10), color);
}

export function paintTimedGuns(painter: Painter, battleView: BattleView): void {
  const { context } = painter;
  const { seconds, frame } = battleView;
  const { units, mounts } = frame;
  let [beams, windUps] = [0, 0];
  eachTimedGun(battleView, (unit, gun, mount) => {
    if (!painter.sees(units.x[unit], units.y[unit], battleView.hullOf(unit).extent + gun.range)) return;
    const muzzle = muzzleOn(battleView, unit, gun, mount);
    const color = firingColorOf(battleView, unit, gun);
    const pixels = flashPixelsOf(painter, battleView.hullOf(unit));
    context.globalAlpha = 1;
    if (mounts.beamLeft[mount] > 0) {
      const end = { x: mounts.beamX[mount], y: mounts.beamY[mount] };
      const { push } = gun.weapon;
      if (beams++ >= MOST_IN_DETAIL) painter.line(muzzle.x, muzzle.y, end.x, end.y, color);
      else if (push === 0) paintBeam(painter, muzzle, end, pixels, color, seconds);
      else {
        const [from, to] = push > 0 ? [muzzle, end] : [end, muzzle];
        paintForce(painter, from, to, pixels, gun.weapon.color ?? INK.force, seconds);
      }
      return;
    }
    const share = mounts.charged[mount];
    const victim = victimOf(battleView, mount);
    const isDetailed = windUps++ < MOST_IN_DETAIL || (victim >= 0 && victim === frame.player.unit);
    if (isDetailed) paintWindUp(painter, muzzle, pixels, share, color, seconds);
    else painter.dot(color, muzzle.x, muzzle.y);
    if (victim < 0 || !isDetailed) return;
    const { x, y } = battleView.poseOf(victim);
    context.globalAlpha = 0.2 + 0.5 * share;
    context.setLineDash([3, 7]);
    painter.line(muzzle.x, muzzle.y, x, y, INK.warning);
    context.setLineDash([]);
    context.globalAlpha = 0.5 + 0.5 * share;
    paintWarning(painter, battleView, victim, share);
  });
  context.globalAlpha = 1;
}
