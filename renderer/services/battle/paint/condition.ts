import type { Perk } from '../../../../core/content/definitions/ability';
import { TURN } from '../../../../core/math/trig';
import type { Point } from '../../../../core/math/vector';
import type { Hull } from '../../../../core/sim/hull';
import type { ShieldArc } from '../../../../core/sim/shield';
import { ACTIVE, DERELICT, DISABLED } from '../../../../core/sim/state';
import { INK } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import type { BattleView } from '../view/battle-view';
import type { BattlePainter } from './battle-painter';
import { paintCloak } from './cloaks';
import { ray } from './hit-effects';
import { bubbleOf } from './lights';

/** A hull's radius in pixels from which its shield and its wounds show. */
const DETAIL_PIXELS = 8;
/** A larger shield is only a ring: filling it would cost too much. */
const MOST_BUBBLE_PIXELS = 160;
const GOLDEN = 0.618;

/** A shield's radius, in multiples of the hull's extent. */
export const SHIELD_REACH = 1.15;

export function perkColorOf({ color, harmful }: Perk): string {
  return color ?? (harmful ? INK.error : INK.good);
}

function spanOfSection({ sectionEnds, outline }: Hull, section: number): [number, number] {
  const nose = (): number => Math.max(...outline.filter((_, i) => i % 2 === 0));
  return [sectionEnds[section], section > 0 ? sectionEnds[section - 1] : nose()];
}

/** Modules have no place of their own, so each is given one inside its section. */
export function placeOfModule(hull: Hull, number: number): Point {
  const [tail, nose] = spanOfSection(hull, hull.modules[number].section);
  const along = 0.2 + ((number * GOLDEN) % 1) * 0.6;
  return { x: tail + (nose - tail) * along, y: hull.radius * (number % 2 === 0 ? 0.09 : -0.09) };
}

/** Lost sections are burnt black, and lost modules burn for as long as there is a crew's air to feed them. */
function paintWounds(painter: Painter, battleView: BattleView, unit: number): void {
  const { units, sections, modules } = battleView.frame;
  const hull = battleView.hullOf(unit);
  for (let section = 0; section < hull.sections.length; section++)
    if (sections.health[units.firstSection[unit] + section] <= 0)
      painter.scorch(hull, battleView.poseOf(unit), ...spanOfSection(hull, section));
  if (units.status[unit] === DERELICT) return;
  for (let number = 0; number < hull.modules.length; number++) {
    if (modules.health[units.firstModule[unit] + number] > 0) continue;
    const { x, y } = battleView.pointOn(unit, placeOfModule(hull, number));
    const flicker =
      1 + 0.2 * Math.sin(battleView.seconds * 17 + number * 2) * Math.sin(battleView.seconds * 7 + unit);
    const pixels = (4 + hull.radius * 0.16) * painter.view.zoom * flicker;
    painter.glow(x, y, pixels * 1.4, INK.fire);
    painter.glow(x, y, pixels * 0.55, INK.flame);
  }
}

/** Sparks crawl over a hull that is disabled or stunned. */
function paintArcs(painter: Painter, battleView: BattleView, unit: number): void {
  const { radius } = battleView.hullOf(unit);
  const beat = Math.floor(battleView.seconds * 9) + unit;
  const kink = (step: number): Point =>
    battleView.pointOn(unit, {
      x: radius * (Math.sin(beat * 2.1) * 0.4 + (step - 2) * 0.14),
      y: radius * Math.sin(beat * 5.3 + step * step * 2.7) * 0.22,
    });
  for (let step = 0; step < 4; step++) {
    const [from, to] = [kink(step), kink(step + 1)];
    painter.line(from.x, from.y, to.x, to.y, INK.shield, 1.2);
  }
}

function paintGuard(painter: Painter, { x, y }: Point, pixels: number, turn: number): void {
  const { context } = painter;
  context.beginPath();
  for (let corner = 0; corner <= 6; corner++) {
    const angle = turn + (corner * TURN) / 6;
    context.lineTo(
      painter.screenX(x) + Math.cos(angle) * pixels,
      painter.screenY(y) + Math.sin(angle) * pixels,
    );
  }
  context.strokeStyle = `${INK.gold}a0`;
  context.lineWidth = 1;
  context.stroke();
}

/** A shield with an arc is a band with a mark at each end. It stays as a faint line while it is down. */
function paintShieldArc(painter: BattlePainter, battleView: BattleView, unit: number, arc: ShieldArc): void {
  const { context } = painter;
  const { extent, shield } = battleView.hullOf(unit);
  const pose = battleView.poseOf(unit);
  const pixels = painter.pixelsOf(extent * SHIELD_REACH);
  const left = battleView.frame.units.shield[unit] / shield;
  const ends = [pose.heading + arc.facing - arc.half, pose.heading + arc.facing + arc.half] as const;
  context.globalAlpha = left > 0 ? 0.35 + 0.45 * left : 0.15;
  painter.arc(pose, pixels, ...ends, INK.shield, 1);
  if (!painter.isBusy) {
    const band = Math.min(9, pixels * 0.2);
    for (const end of ends) ray(painter, pose, end, pixels - band, pixels, INK.shield);
    context.globalAlpha = 0.2 * left;
    painter.arc(pose, pixels - band / 2, ...ends, INK.shield, band);
  }
  context.globalAlpha = 1;
}

/** What shows on and around a hull: its wounds, its shield, its cloak or its newest perk, and whether it defends. */
export function paintCondition(painter: BattlePainter, battleView: BattleView, unit: number): void {
  const { context, view } = painter;
  const { units, tick } = battleView.frame;
  const hull = battleView.hullOf(unit);
  const pose = battleView.poseOf(unit);
  const reach = hull.extent * SHIELD_REACH;
  if (hull.radius * view.zoom >= DETAIL_PIXELS) {
    paintWounds(painter, battleView, unit);
    if (units.status[unit] === DISABLED || units.stunned[unit]) paintArcs(painter, battleView, unit);
    if (hull.shieldArc) {
      if (units.status[unit] === ACTIVE || units.shield[unit] > 0)
        paintShieldArc(painter, battleView, unit, hull.shieldArc);
    } else if (units.shield[unit] > 0 && !units.cloaked[unit]) {
      context.globalAlpha = 0.06 + (0.2 * units.shield[unit]) / hull.shield;
      if (painter.isBusy || reach * view.zoom > MOST_BUBBLE_PIXELS)
        painter.ring(pose.x, pose.y, reach, INK.shield);
      else painter.disc(bubbleOf(INK.shield), { ...pose, heading: 0 }, reach * view.zoom);
      context.globalAlpha = 1;
    }
  }
  if (units.cloaked[unit]) paintCloak(painter, battleView, unit);
  else if (units.perk[unit] >= 0) {
    const color = perkColorOf(battleView.setup.perks[battleView.rules.perks[units.perk[unit]]]);
    const pixels = painter.pixelsOf(reach) + 3;
    for (let third = 0; third < 3; third++) {
      const start = battleView.seconds * 2 + (third * TURN) / 3;
      painter.arc(pose, pixels, start, start + 1.2, color, 1.5);
    }
  }
  if (tick < units.defendUntil[unit])
    paintGuard(painter, pose, painter.pixelsOf(reach) * 1.16 + 5, pose.heading);
}
