import { TURN } from '../../../../core/math/trig';
import type { Circle } from '../../../../core/math/vector';
import { ACTIVE } from '../../../../core/sim/state';
import { STATUSES } from '../../../../core/scenario/elements/subject';
import { CAPTURE_GAP } from '../../../../core/sim/damage/capture-terms';
import { paintBadges, type Badge } from '../../../canvas/badges';
import { conditionColor, INK } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import type { BattleView } from '../view/battle-view';
import { isHandedOver } from '../view/commanders';
import { paintBoarding } from './boarding';
import { SHIELD_REACH } from './condition';

function paintBar(
  painter: Painter,
  { x, y, radius }: Circle,
  above: number,
  share: number,
  color: string,
): void {
  const { context } = painter;
  const pixels = painter.pixelsOf(radius);
  const width = Math.min(48, Math.max(12, pixels * 1.3));
  const [left, top] = [painter.screenX(x) - width / 2, Math.round(painter.screenY(y) - pixels - above)];
  context.fillStyle = '#ffffff26';
  context.fillRect(left, top, width, 2);
  context.fillStyle = color;
  context.fillRect(left, top, width * share, 2);
}

/** A ring around a base fills with its captor's colour. The dashed one is how near the captor must stay. */
function paintCapture(painter: Painter, battleView: BattleView, unit: number, circle: Circle): void {
  const color = battleView.colors[battleView.frame.units.captor[unit]];
  const pixels = painter.pixelsOf(battleView.hullOf(unit).extent) + 6;
  painter.ring(circle.x, circle.y, circle.radius + CAPTURE_GAP, `${color}60`, { dash: 4 });
  painter.arc(circle, pixels, 0, TURN, `${color}30`, 4);
  painter.arc(circle, pixels, -TURN / 4, (battleView.captureOf(unit) - 0.25) * TURN, color, 4);
}

/** What is written around a unit: its bars, its badges, and its name and status. */
export function paintMarks(painter: Painter, battleView: BattleView, unit: number, labelled: boolean): void {
  const { units } = battleView.frame;
  const hull = battleView.hullOf(unit);
  const circle = battleView.circleOf(unit);
  // Bars and badges keep clear of a shield.
  const outer = hull.shield > 0 ? { ...circle, radius: hull.extent * SHIELD_REACH } : circle;
  const status = STATUSES[units.status[unit]];
  const isActive = units.status[unit] === ACTIVE;
  const condition = battleView.conditionOf(unit);
  const hasBars = isActive && (condition < 1 || units.shield[unit] < hull.shield);
  if (hasBars) paintBar(painter, outer, 6, condition, conditionColor(condition));
  if (hasBars && hull.shield > 0) paintBar(painter, outer, 9, units.shield[unit] / hull.shield, INK.shield);
  if (units.boarder[unit] >= 0) paintBoarding(painter, battleView, unit);
  else if (battleView.captureOf(unit) > 0) paintCapture(painter, battleView, unit, circle);

  const badges: Badge[] = battleView.commanders.has(unit) ? ['command'] : [];
  if (units.carrier[unit] < 0 && isHandedOver(battleView, unit)) badges.push('handed-over');
  if (status === 'disabled' || status === 'derelict' || status === 'surrendered') badges.push(status);
  else if (units.retreating[unit]) badges.push('retreating');
  paintBadges(painter, badges, outer, hasBars ? 18 : 14);

  const { name } = battleView.roster[unit];
  if (labelled && name)
    painter.label(
      isActive ? name : `${name}, ${status}`,
      circle.x,
      circle.y,
      circle.radius,
      isActive ? INK.text : INK.faint,
    );
}
