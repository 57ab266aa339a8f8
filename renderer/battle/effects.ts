import { TURN } from '../../core/math/trig';
import type { Circle } from '../../core/math/vector';
import { INK } from '../canvas/colors';
import type { Painter } from '../canvas/painter';

const SECONDS = { spark: 0.25, blast: 1.4, warp: 0.9 };
const MOST_EFFECTS = 500;

interface Effect extends Circle {
  kind: keyof typeof SECONDS;
  start: number;
  color: string;
  /** Makes each one look a little different. */
  twist: number;
}

function disc(painter: Painter, { x, y }: Circle, pixels: number, color: string | CanvasGradient): void {
  const { context } = painter;
  context.fillStyle = color;
  context.beginPath();
  context.arc(painter.screenX(x), painter.screenY(y), pixels, 0, TURN);
  context.fill();
}

function paintBlast(painter: Painter, effect: Effect, age: number): void {
  const { x, y, color, twist } = effect;
  const radius = Math.max(effect.radius, 7 / painter.view.zoom);
  const spread = 1 - (1 - age) ** 3;
  const pixels = radius * (0.8 + spread * 1.5) * painter.view.zoom;
  const [screenX, screenY] = [painter.screenX(x), painter.screenY(y)];
  const fire = painter.context.createRadialGradient(screenX, screenY, 0, screenX, screenY, pixels);
  fire.addColorStop(0, '#ffffff');
  fire.addColorStop(0.25, INK.flame);
  fire.addColorStop(0.55, '#ff8a3c90');
  fire.addColorStop(1, '#ff4a1c00');
  painter.context.globalAlpha = (1 - age) ** 1.5;
  disc(painter, effect, pixels, fire);
  painter.ring(x, y, radius * (1 + spread * 2.6), color, { width: 1.5 });
  for (let shard = 0; shard < 9; shard++) {
    const angle = twist + shard * 2.4;
    const far = radius * spread * (2 + ((shard * 7) % 5) * 0.5);
    const [c, s] = [Math.cos(angle), Math.sin(angle)];
    painter.line(x + c * far * 0.82, y + s * far * 0.82, x + c * far, y + s * far, INK.flame, 1.3);
  }
}

/** A white flash that shrinks while a few splinters fly from it. */
function paintSpark(painter: Painter, effect: Effect, age: number): void {
  const { x, y, radius, color, twist } = effect;
  const pixels = radius * painter.view.zoom;
  disc(painter, effect, Math.max(1, pixels * 0.3 * (1 - age)), '#ffffff');
  if (pixels < 3) return;
  for (let splinter = 0; splinter < 5; splinter++) {
    const angle = twist + splinter * 2.4;
    const far = radius * (0.6 + age * 1.4) * (1 - splinter * 0.12);
    const [tipX, tipY] = [Math.cos(angle) * far, Math.sin(angle) * far];
    const tail = 0.3 + age * 0.55;
    painter.line(x + tipX * tail, y + tipY * tail, x + tipX, y + tipY, color, 1);
  }
}

/** Sparks, explosions and arrivals. They run on battle time, so they hold still when the battle is paused. */
export class Effects {
  private effects: Effect[] = [];

  add(kind: Effect['kind'], start: number, { x, y, radius }: Circle, color: string): void {
    if (this.effects.length >= MOST_EFFECTS && kind === 'spark') return;
    this.effects.push({ kind, start, x, y, radius, color, twist: Math.random() * TURN });
  }

  paint(painter: Painter, seconds: number): void {
    const { context } = painter;
    this.effects = this.effects
      .filter(({ kind, start }) => seconds < start + SECONDS[kind])
      .slice(-2 * MOST_EFFECTS);
    for (const effect of this.effects) {
      const { kind, x, y, radius, color } = effect;
      const age = Math.max(0, (seconds - effect.start) / SECONDS[kind]);
      if (!painter.sees(x, y, radius * 4)) continue;
      context.globalAlpha = 1 - age;
      if (kind === 'blast') paintBlast(painter, effect, age);
      else if (kind === 'warp')
        painter.ring(x, y, radius * (4 - age * 3), color, { width: 2, pad: 12 * (1 - age) });
      else paintSpark(painter, effect, age);
    }
    context.globalAlpha = 1;
  }
}
