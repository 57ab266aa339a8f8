import type { Point } from '../../../../core/math/vector';
import type { View } from '../../../canvas/camera';
import type { Heard } from '../../../services/sound/heard';
import { gainAt, panAt } from '../../../services/sound/placing';
import type { CUES, PLACED, Size } from '../../../services/sound/recipes';

/** The values from which something is of middling size, and large. */
export const DAMAGE_STEPS = [12, 100];
export const RADIUS_STEPS = [25, 70];
export const BLAST_STEPS = [100, 250];

export function sizeOf(value: number, [middling, large]: number[]): Size {
  return value >= large ? 2 : value >= middling ? 1 : 0;
}

/** A sound at a place on the table. `share` is a factor on its loudness. */
export interface Noise {
  name: keyof typeof PLACED;
  size: Size;
  at: Point;
  share?: number;
  pitch?: number;
}

/** Keeps the loudest of each sound and size, since many at the same instant are heard as one. */
export class Ear {
  readonly heard: Heard[] = [];

  constructor(private readonly view: View) {}

  cue(name: keyof typeof CUES): void {
    if (!this.heard.some((each) => each.name === name)) this.heard.push({ name, size: 0, gain: 1, pan: 0 });
  }

  hear({ name, size, at, share = 1, pitch }: Noise): void {
    const gain = gainAt(this.view, at.x, at.y) * share;
    const rival = this.heard.find((each) => each.name === name && each.size === size);
    if (gain <= (rival?.gain ?? 0)) return;
    const pan = panAt(this.view, at.x);
    if (rival) Object.assign(rival, { gain, pan, pitch });
    else this.heard.push({ name, size, gain, pan, pitch });
  }
}
