import type { Environment } from '../../core/content/definitions/environment';
import { nextRandom, randomFromText } from '../../core/math/random';
import { TURN } from '../../core/math/trig';
import { memoize } from '../../core/memoize';
import { INK, mix } from './colors';
import { newSheet, paintHaze, soften } from './glow';

const CLOUD_PIXELS = 256;
const PUFFS = 150;
const SHARDS = 220;

/** Scenery that can be flown through, or a region's environment. */
export type Cloud = Pick<Environment, 'id' | 'color' | 'sensorRange' | 'debris'>;

/** How a nebula or a field of debris looks, within a circle of radius 1. */
interface CloudArt {
  gas?: OffscreenCanvas;
  /** The dim shards and the bright ones. */
  shards?: [Path2D, Path2D];
}

function gasOf({ id, color = INK.faint }: Cloud): OffscreenCanvas {
  const random = randomFromText(id);
  const sheet = newSheet(CLOUD_PIXELS);
  const half = CLOUD_PIXELS / 2;
  const tones = [color, mix(color, '#2a3cc8', 0.45), color, mix(color, '#ffffff', 0.3)];
  for (let puff = 0; puff < PUFFS; puff++) {
    const size = 0.08 + 0.42 * (1 - puff / PUFFS) ** 3;
    const angle = nextRandom(random) * TURN;
    const reach = Math.sqrt(nextRandom(random)) * (1 - size) * half;
    const [x, y] = [half + Math.cos(angle) * reach, half + Math.sin(angle) * reach];
    sheet.globalAlpha = 0.05 + size * 0.22;
    paintHaze(sheet, x, y, size * half, tones[puff % tones.length]);
  }
  soften(sheet);
  return sheet.canvas;
}

function shardsOf({ id }: Cloud): [Path2D, Path2D] {
  const random = randomFromText(id);
  const paths: [Path2D, Path2D] = [new Path2D(), new Path2D()];
  for (let shard = 0; shard < SHARDS; shard++) {
    const angle = nextRandom(random) * TURN;
    const reach = Math.sqrt(nextRandom(random)) * 0.96;
    const size = 0.005 + nextRandom(random) ** 5 * 0.03;
    const path = paths[Number(shard % 4 === 0)];
    for (let corner = 0; corner < 4; corner++) {
      const turn = angle + ((corner + nextRandom(random)) * TURN) / 4;
      const [x, y] = [
        Math.cos(angle) * reach + Math.cos(turn) * size,
        Math.sin(angle) * reach + Math.sin(turn) * size,
      ];
      if (corner === 0) path.moveTo(x, y);
      else path.lineTo(x, y);
    }
  }
  return paths;
}

/** What shortens sight is gas, and what does damage is shards. */
export const cloudOf = memoize((type: Cloud): CloudArt => ({
  gas: type.sensorRange === undefined ? undefined : gasOf(type),
  shards: type.debris > 0 ? shardsOf(type) : undefined,
}));
