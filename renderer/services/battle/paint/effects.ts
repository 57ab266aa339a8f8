import { TURN } from '../../../../core/math/trig';
import type { Painter } from '../../../canvas/painter';
import type { VisualEffect } from './effect';
import { EFFECT_KINDS, type EffectKind } from './effect-kinds';

export type Cue = Omit<VisualEffect, 'twist'>;

/** This many times more are kept than shown, since close up most are out of view. */
const SPARE = 4;

/** Short-lived things to look at. They run on battle time, so they hold still when the battle is paused. */
export class Effects {
  private readonly byKind = new Map<EffectKind, (VisualEffect & { start: number })[]>();

  /** Each kind has its own limit, so that a hail of sparks never crowds out an explosion. */
  add(kind: EffectKind, start: number, cue: Cue): void {
    const effects = this.byKind.get(kind) ?? [];
    this.byKind.set(kind, effects);
    if (effects.push({ ...cue, start, twist: Math.random() * TURN }) > EFFECT_KINDS[kind].most * SPARE)
      effects.shift();
  }

  paint(painter: Painter, seconds: number, hidden: ReadonlySet<number>): void {
    for (const [kind, effects] of this.byKind) {
      const { seconds: span, most, usual = Infinity, paint } = EFFECT_KINDS[kind];
      while (effects.length > 0 && seconds >= effects[0].start + span) effects.shift();
      for (let index = effects.length - 1, shown = 0; index >= 0 && shown < most; index--) {
        const effect = effects[index];
        if (hidden.size > 0 && effect.units?.some((unit) => hidden.has(unit))) continue;
        const age = Math.max(0, (seconds - effect.start) / span);
        const place = effect.at();
        if (!effect.from && !painter.sees(place.x, place.y, effect.radius * 12)) continue;
        shown += Math.max(1, ((effect.radius * painter.view.zoom) / usual) ** 2);
        painter.context.globalAlpha = 1 - age;
        paint(painter, place, effect, age);
      }
    }
    painter.context.globalAlpha = 1;
  }
}
