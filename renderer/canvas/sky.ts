import type { Environment } from '../../core/content/definitions/environment';
import { nextRandom, randomFromText } from '../../core/math/random';
import type { View } from './camera';
import { INK, mix } from './colors';
import { newSheet, paintHaze, soften } from './glow';

/** What of an environment shows behind the table. */
export type Sky = Pick<Environment, 'id' | 'color' | 'sensorRange'> & { debris?: number };

const WISPS = 70;
/** The haze is painted this many times smaller than the canvas, and stretched. */
const COARSENESS = 4;

function skyOf({ id, sensorRange }: Sky, color: string, width: number, height: number): OffscreenCanvas {
  const random = randomFromText(id);
  const [across, down] = [Math.ceil(width / COARSENESS), Math.ceil(height / COARSENESS)];
  const haze = newSheet(across, down);
  const tones = [color, mix(color, '#2a3cc8', 0.4), color, INK.table];
  haze.fillStyle = mix(color, INK.table, 0.92);
  haze.fillRect(0, 0, across, down);
  for (let wisp = 0; wisp < WISPS; wisp++) {
    // They gather along a slanting band, as a galaxy does.
    const along = nextRandom(random);
    const aside = (nextRandom(random) + nextRandom(random) - 1) * 0.6;
    const size = 0.04 + 0.3 * (1 - wisp / WISPS) ** 3;
    haze.globalAlpha = sensorRange === undefined ? 0.04 : 0.08;
    paintHaze(
      haze,
      along * across,
      (0.85 - along * 0.7 + aside) * down,
      size * across,
      tones[wisp % tones.length],
    );
  }
  soften(haze);
  // An opaque picture is copied, where another would be blended.
  const sky = newSheet(width, height, { alpha: false });
  // Softening fades the edges, so they are left outside.
  const margin = 8 * COARSENESS;
  sky.drawImage(haze.canvas, -margin, -margin, width + 2 * margin, height + 2 * margin);
  return sky.canvas;
}

let last: { environment: Sky; sky: OffscreenCanvas } | undefined;

/** Fills the view with the table's own dark, or with a haze in the environment's colour. */
export function paintSky(context: CanvasRenderingContext2D, view: View, environment?: Sky): void {
  const color = environment?.color ?? (environment?.sensorRange === undefined ? undefined : INK.faint);
  if (!environment || !color) {
    context.fillStyle = INK.table;
    context.fillRect(0, 0, view.width, view.height);
    return;
  }
  const { width, height } = context.canvas;
  if (last?.environment !== environment || last.sky.width !== width || last.sky.height !== height)
    last = { environment, sky: skyOf(environment, color, width, height) };
  context.drawImage(last.sky, 0, 0, view.width, view.height);
}
