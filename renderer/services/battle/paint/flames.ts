import { length } from '../../../../core/math/vector';
import { ACTIVE } from '../../../../core/sim/state';
import { artOf } from '../../../canvas/hull-art';
import { HULL_PIXELS } from '../../../canvas/pen';
import type { BattleView } from '../view/battle-view';
import type { BattlePainter } from './battle-painter';
import { streakOf } from './lights';
import { Strokes } from './strokes';

/** How hard a unit's engine burns, from 0 to 1. One that is under way keeps a small flame, unless it is cloaked. */
export function burnOf(battleView: BattleView, unit: number): number {
  const { status, drive, vx, vy, throttle, cloaked } = battleView.frame.units;
  if (battleView.aftermath > 0 || status[unit] !== ACTIVE || drive[unit] <= 0 || cloaked[unit]) return 0;
  const pace = length(vx[unit], vy[unit]) / (battleView.hullOf(unit).speed || 1);
  return Math.max(throttle[unit], Math.min(1, pace * 0.45));
}

/** Engines' plumes, to lie under the hulls. In a crowd, each is one line. */
export function paintFlames(painter: BattlePainter, battleView: BattleView, inView: readonly number[]): void {
  const { zoom } = painter.view;
  const lines = new Strokes(painter);
  for (const unit of inView) {
    const { radius, type } = battleView.hullOf(unit);
    const burn = radius * zoom < HULL_PIXELS ? 0 : burnOf(battleView, unit);
    if (burn <= 0.02) continue;
    const flicker = 1 + 0.12 * Math.sin(battleView.seconds * 53 + unit) * Math.sin(battleView.seconds * 31);
    const metres = (6 + radius * 0.75) * (0.45 + burn * 1.3) * flicker;
    const { heading } = battleView.poseOf(unit);
    const color = battleView.colorOf(unit);
    for (const nozzle of artOf(type).nozzles) {
      const { x, y } = battleView.pointOn(unit, nozzle);
      if (painter.isBusy)
        lines.add(color, x, y, x - Math.cos(heading) * metres * 0.6, y - Math.sin(heading) * metres * 0.6);
      else painter.streak(streakOf(color), { x, y, heading }, metres * zoom, nozzle.width * 5.5 * zoom);
    }
  }
  lines.stroke(1);
}
