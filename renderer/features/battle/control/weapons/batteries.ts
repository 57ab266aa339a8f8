import type { View } from '../../../../canvas/camera';
import { INK } from '../../../../canvas/colors';
import { Painter } from '../../../../canvas/painter';
import { paintArrow } from '../../../../canvas/routes';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { focusOf } from './fire-control';
import { obeying, selected, SHIPS, TURRETS } from '../selecting/selection';
import { handNow } from '../store';
import { circleOfMount, gunOn, mountAt, mountRowsOf, unitAndGunOf, showsTurrets } from './turrets';

/** More arcs or lines than these would hide the battle. */
const MOST_ARCS = 16;
const MOST_LINES = 200;
/** How far from a turret its arc is filled. Its outline goes on to the weapon's range. */
const FILLED_PIXELS = 64;

function paintArc(painter: Painter, battleView: BattleView, mount: number, color: string): void {
  const { context, view } = painter;
  const { facing, halfArc, range, minRange } = gunOn(battleView, mount);
  const middle = battleView.poseOf(unitAndGunOf(battleView, mount).unit).heading + facing;
  const at = circleOfMount(battleView, mount);
  const [x, y] = [painter.screenX(at.x), painter.screenY(at.y)];
  const trace = (pixels: number): void => {
    context.beginPath();
    if (halfArc < Math.PI) context.moveTo(x, y);
    context.arc(x, y, pixels, middle - halfArc, middle + halfArc);
    context.closePath();
  };
  trace(Math.min(FILLED_PIXELS, range * view.zoom));
  context.fillStyle = `${color}16`;
  context.fill();
  trace(range * view.zoom);
  context.strokeStyle = `${color}48`;
  context.lineWidth = 1;
  context.stroke();
  if (minRange > 0) painter.ring(at.x, at.y, minRange, `${INK.warning}70`, { dash: 5 });
}

/** A line to what a gun fires on, bold if it is told to. A dashed arrow leads to a focus that it cannot reach. */
function paintAim(painter: Painter, battleView: BattleView, mount: number): void {
  const from = circleOfMount(battleView, mount);
  const target = battleView.frame.mounts.target[mount];
  const focus = focusOf(battleView, mount);
  if (focus !== undefined && focus !== target)
    paintArrow(painter, from, battleView.circleOf(focus), INK.warning);
  if (target < 0 || battleView.hidden.has(target)) return;
  const to = battleView.poseOf(target);
  const [color, width] = focus === target ? [INK.error, 1.5] : [`${INK.error}60`, 1];
  painter.line(from.x, from.y, to.x, to.y, color, width);
}

/** Marks the player's turrets, and gives the selected ones their arcs and targets. */
export function paintBatteries(painter: Painter, battleView: BattleView): void {
  const near = battleView.present.filter((unit) => showsTurrets(battleView, unit, painter.view.zoom));
  for (const unit of obeying(battleView, SHIPS, near)) {
    const hull = battleView.circleOf(unit);
    if (!painter.sees(hull.x, hull.y, hull.radius)) continue;
    for (const mount of obeying(battleView, TURRETS, mountRowsOf(battleView, unit))) {
      const { x, y, radius } = circleOfMount(battleView, mount);
      painter.ring(x, y, radius, focusOf(battleView, mount) === undefined ? `${INK.gold}90` : INK.error);
    }
  }
  const mounts = selected(battleView, TURRETS);
  if (mounts.length <= MOST_ARCS)
    for (const mount of mounts) paintArc(painter, battleView, mount, INK.accent);
  for (const mount of mounts.slice(0, MOST_LINES)) paintAim(painter, battleView, mount);
}

/** The arc and the target of the turret under the pointer. */
export function paintHovered(context: CanvasRenderingContext2D, view: View, battleView: BattleView): void {
  const hand = handNow();
  const mount = hand && mountAt(battleView, hand);
  if (mount === undefined) return;
  const painter = new Painter(context, view);
  paintArc(painter, battleView, mount, INK.gold);
  paintAim(painter, battleView, mount);
}
