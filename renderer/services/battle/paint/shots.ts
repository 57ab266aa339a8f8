import { gunOfProjectile } from '../../../../core/sim/weapons/projectiles';
import { shadesOf } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import type { BattleView } from '../view/battle-view';
import { streakOf } from './lights';
import { Strokes } from './strokes';
import { WEAPON_LOOKS } from './weapon-looks';

/** A tracer is as long as the way that its shot goes in this time. */
const TRACER_SECONDS = 0.07;
const PIERCING_TRACER_SECONDS = 0.2;
/** Shots in view, times their size for the zoom, up to which each glows. Past that, each is one thin line. */
const MOST_GLOWING = 220;
/** Farther out, a glow would be as large as a ship. */
const LEAST_GLOWING_ZOOM = 0.15;
/** With more shots in view they are dimmed, or they would hide the ships. */
const MOST_BRIGHT = 2000;

/** Bullets are thin tracers with a hot tip, and energy bolts are thick. Heavier shots are thicker, and those that pierce are longer. */
export function paintShots(painter: Painter, battleView: BattleView): void {
  const { context, view } = painter;
  const { shots } = battleView.frame;
  const { lag } = battleView;
  let inView = 0;
  for (let shot = 0; shot < shots.count; shot++) if (painter.sees(shots.x[shot], shots.y[shot], 0)) inView++;
  inView = battleView.inView.shots.steady(inView);
  const glowing = view.zoom >= LEAST_GLOWING_ZOOM && inView * Math.max(1, view.zoom) <= MOST_GLOWING;
  const lines = new Strokes(painter);
  for (let shot = 0; shot < shots.count; shot++) {
    if (!painter.sees(shots.x[shot], shots.y[shot], 0)) continue;
    const { weapon } = gunOfProjectile(battleView, shots, shot);
    const color = weapon.color ?? battleView.colorOf(shots.shooter[shot]);
    const flown = Math.max(0, weapon.range / weapon.speed - shots.life[shot] - lag);
    const seconds = weapon.pierce > 1 ? PIERCING_TRACER_SECONDS : TRACER_SECONDS;
    const tail = Math.min(flown, Math.max(seconds, (glowing ? 12 : 3) / (weapon.speed * view.zoom)));
    const vx = shots.vx[shot];
    const vy = shots.vy[shot];
    const x = shots.x[shot] - vx * lag;
    const y = shots.y[shot] - vy * lag;
    if (glowing) {
      const metres = Math.min(18, 4 + Math.sqrt(weapon.damage)) * (WEAPON_LOOKS[weapon.kind].tracer ?? 1);
      painter.streak(
        streakOf(color),
        { x, y, heading: Math.atan2(vy, vx) },
        tail * weapon.speed * view.zoom,
        Math.max(4, metres * view.zoom),
      );
    } else lines.add(shadesOf(color).bright, x, y, x - vx * tail * 0.7, y - vy * tail * 0.7);
  }
  context.globalAlpha = inView > MOST_BRIGHT ? 0.45 : 0.8;
  lines.stroke(1);
  context.globalAlpha = 1;
}
