import { nextRandom, seedRandom } from '../../core/math/random';
import { visibleBox, type View } from './camera';
import { FONT, INK } from './colors';
import { paintSky, type Sky } from './sky';

const STAR_TILE = 1400;
/** Nearer layers are brighter, and slide farther when the view moves. */
const STAR_LAYERS = [
  { count: 260, size: 1, color: '#3d4a60', parallax: 0.008 },
  { count: 90, size: 1.3, color: '#71829e', parallax: 0.02 },
  { count: 22, size: 1.8, color: '#c4d3ea', parallax: 0.04 },
  { count: 420, size: 1.5, color: '#6b625a90', parallax: 0.09, isDebris: true },
  { count: 70, size: 2.5, color: '#7d726680', parallax: 0.16, isDebris: true },
].map((layer, seed) => {
  const random = seedRandom(seed);
  return { ...layer, stars: Array.from({ length: layer.count * 2 }, () => nextRandom(random) * STAR_TILE) };
});

function paintStars(context: CanvasRenderingContext2D, view: View, withDebris: boolean): void {
  const wrap = (value: number): number => ((value % STAR_TILE) + STAR_TILE) % STAR_TILE;
  for (const { stars, size, color, parallax, isDebris } of STAR_LAYERS) {
    if (isDebris && !withDebris) continue;
    context.fillStyle = color;
    for (let i = 0; i < stars.length; i += 2) {
      for (let x = wrap(stars[i] - view.x * parallax); x < view.width; x += STAR_TILE) {
        for (let y = wrap(stars[i + 1] - view.y * parallax); y < view.height; y += STAR_TILE)
          context.fillRect(x, y, size, size);
      }
    }
  }
}

const LEAST_CELL_PIXELS = 70;

/** The side of a grid cell in metres: 1, 2 or 5 times a power of ten. */
export function cellMetres(zoom: number): number {
  const power = 10 ** Math.floor(Math.log10(LEAST_CELL_PIXELS / zoom));
  return power * ([1, 2, 5].find((step) => step * power * zoom >= LEAST_CELL_PIXELS) ?? 10);
}

function paintGrid(context: CanvasRenderingContext2D, view: View): void {
  const { left, top, right, bottom } = visibleBox(view);
  const cell = cellMetres(view.zoom);
  const strength = (line: number): number => (line === 0 ? 0.16 : line % 5 === 0 ? 0.1 : 0.05);
  context.fillStyle = INK.grid;
  for (let line = Math.ceil(left / cell); line * cell < right; line++) {
    context.globalAlpha = strength(line);
    context.fillRect(Math.round((line * cell - left) * view.zoom), 0, 1, view.height);
  }
  for (let line = Math.ceil(top / cell); line * cell < bottom; line++) {
    context.globalAlpha = strength(line);
    context.fillRect(0, Math.round((line * cell - top) * view.zoom), view.width, 1);
  }
  context.globalAlpha = 1;
}

/** A bar as long as one grid cell, in the lower right corner. */
export function paintScale(context: CanvasRenderingContext2D, view: View): void {
  const cell = cellMetres(view.zoom);
  const length = Math.round(cell * view.zoom);
  context.fillStyle = INK.faint;
  context.fillRect(view.width - 16 - length, view.height - 16, length, 1);
  context.font = `11px ${FONT}`;
  context.textAlign = 'right';
  context.fillText(cell >= 1000 ? `${cell / 1000} km` : `${cell} m`, view.width - 16, view.height - 22);
}

export function paintBackdrop(context: CanvasRenderingContext2D, view: View, environment?: Sky): void {
  paintSky(context, view, environment);
  paintStars(context, view, (environment?.debris ?? 0) > 0);
  paintGrid(context, view);
}
