import { shadesOf } from '../../canvas/colors';
import type { Painter } from '../../canvas/painter';
import type { Showing } from '../showing';
import { Strokes } from './strokes';

/** A tracer is as long as the way that its shot goes in this time. */
const TRACER_SECONDS = 0.035;
/** With more shots in view, each is one thin line. That is far cheaper without a GPU. */
const MOST_IN_DETAIL = 500;

/** Bullets are thin tracers with a hot tip, and energy bolts are thick and glow. */
export function paintShots(painter: Painter, showing: Showing): void {
  const { context, view } = painter;
  const { shots } = showing.frame;
  const { lag } = showing;
  const inView: number[] = [];
  for (let shot = 0; shot < shots.count; shot++)
    if (painter.sees(shots.x[shot], shots.y[shot], 0)) inView.push(shot);
  const detailed = inView.length <= MOST_IN_DETAIL;
  const [tracers, bolts, tips, cores] = [0, 1, 2, 3].map(() => new Strokes(painter));
  context.globalAlpha = 0.55;
  for (const shot of inView) {
    const { weapon } = showing.hullOf(shots.shooter[shot]).guns[shots.gun[shot]];
    const own = showing.colorOf(shots.shooter[shot]);
    const isBolt = weapon.kind === 'energy';
    const color = weapon.color ?? (isBolt ? own : shadesOf(own).bright);
    const flown = Math.max(0, weapon.range / weapon.speed - shots.life[shot] - lag);
    const tail = Math.min(flown, Math.max(TRACER_SECONDS, (detailed ? 7 : 3) / (weapon.speed * view.zoom)));
    const x = shots.x[shot] - shots.vx[shot] * lag;
    const y = shots.y[shot] - shots.vy[shot] * lag;
    const [backX, backY] = [shots.vx[shot] * tail, shots.vy[shot] * tail];
    if (!detailed || !isBolt) tracers.add(color, x, y, x - backX, y - backY);
    if (!detailed) continue;
    if (isBolt) {
      painter.glow(x - backX * 0.3, y - backY * 0.3, Math.max(6, view.zoom * 14), color);
      bolts.add(color, x, y, x - backX * 0.7, y - backY * 0.7);
      cores.add('#ffffff', x, y, x - backX * 0.45, y - backY * 0.45);
    } else tips.add(shadesOf(color).bright, x, y, x - backX * 0.3, y - backY * 0.3);
  }
  context.globalAlpha = detailed ? 0.6 : 1;
  tracers.stroke(1);
  context.globalAlpha = 1;
  tips.stroke(Math.max(1.3, view.zoom * 1.4));
  context.lineCap = 'round';
  bolts.stroke(Math.max(2.6, view.zoom * 4.5));
  cores.stroke(Math.max(1, view.zoom * 1.8));
  context.lineCap = 'butt';
}
