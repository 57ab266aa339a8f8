import { memoize } from '../../core/memoize';
const GLOW_PIXELS = 64;

/** A canvas of one's own to paint on once and to copy from often. */
export function newSheet(
  width: number,
  height = width,
  settings?: CanvasRenderingContext2DSettings,
): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', settings) as OffscreenCanvasRenderingContext2D;
}

/** Paints a round patch that fades toward its rim. The colour is `#rrggbb`. */
export function paintHaze(
  sheet: OffscreenCanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  color: string,
): void {
  const haze = sheet.createRadialGradient(x, y, 0, x, y, radius);
  ['ff', 'b0', '50', '16', '00'].forEach((alpha, stop) => haze.addColorStop(stop / 4, color + alpha));
  sheet.fillStyle = haze;
  sheet.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Gradients are dithered, which shows as a weave once they are stretched. */
export function soften(sheet: OffscreenCanvasRenderingContext2D): void {
  sheet.globalAlpha = 1;
  sheet.filter = 'blur(2px)';
  sheet.globalCompositeOperation = 'copy';
  sheet.drawImage(sheet.canvas, 0, 0);
}

/** A soft light. Without a GPU, copying one is far cheaper than a gradient or a blur. */
export const glowOf = memoize((color: string): OffscreenCanvas => {
  const sheet = newSheet(GLOW_PIXELS);
  paintHaze(sheet, GLOW_PIXELS / 2, GLOW_PIXELS / 2, GLOW_PIXELS / 2, color);
  return sheet.canvas;
});
