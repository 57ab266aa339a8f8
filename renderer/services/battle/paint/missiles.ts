import { gunOfProjectile } from '../../../../core/sim/weapons/projectiles';
import { INK, shadesOf } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import { shapeOf } from '../../../canvas/pen';
import type { BattleView } from '../view/battle-view';
import { streakOf } from './lights';
import { paintMines } from './mines';
import { Strokes } from './strokes';
import { WEAPON_LOOKS, type Look } from './weapon-looks';

/** With more in view, each is a short line. */
const MOST_IN_DETAIL = 70;

export function dressOf(battleView: BattleView, row: number): { look: Look; color: string } {
  const { missiles } = battleView.frame;
  const { kind, color } = gunOfProjectile(battleView, missiles, row).weapon;
  return {
    look: WEAPON_LOOKS[kind].missile as Look,
    color: color ?? battleView.colorOf(missiles.shooter[row]),
  };
}

export function pixelsOf({ size, least }: Look, { view }: Painter): number {
  return Math.max(least, size * view.zoom);
}

export function paintMissiles(painter: Painter, battleView: BattleView): void {
  const { missiles } = battleView.frame;
  const { lag } = battleView;
  const inView: number[] = [];
  const mines: number[] = [];
  for (let row = 0; row < missiles.count; row++) {
    if (missiles.armedAt[row] > 0) mines.push(row);
    else if (painter.sees(missiles.x[row], missiles.y[row], 0)) inView.push(row);
  }
  if (mines.length > 0) paintMines(painter, battleView, mines);
  const detailed = battleView.inView.missiles.steady(inView.length) <= MOST_IN_DETAIL;
  const lines = new Strokes(painter);
  for (const row of inView) {
    const { look, color } = dressOf(battleView, row);
    const x = missiles.x[row] - missiles.vx[row] * lag;
    const y = missiles.y[row] - missiles.vy[row] * lag;
    const pixels = pixelsOf(look, painter);
    const flicker = 1 + 0.2 * Math.sin(battleView.seconds * 40 + missiles.serial[row]);
    const heading = missiles.heading[row];
    const back = (pixels * 1.1) / painter.view.zoom;
    const tail = { x: x - Math.cos(heading) * back, y: y - Math.sin(heading) * back, heading };
    if (!detailed) {
      painter.dot(INK.flame, x, y);
      lines.add(INK.fire, x, y, x + (tail.x - x) * 3, y + (tail.y - y) * 3);
    } else if (look.body) {
      painter.streak(streakOf(INK.fire), tail, pixels * 4 * flicker, pixels * 1.7);
      painter.stamp(shapeOf(look.body), { x, y, heading }, pixels, shadesOf(color).bright);
    } else {
      painter.glow(x, y, pixels * 3 * flicker, color);
      painter.glow(x, y, pixels * 1.2, '#ffffff');
    }
  }
  lines.stroke(1);
  painter.finish();
}
