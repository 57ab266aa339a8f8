import type { Circle } from '../../core/math/vector';
import { INK } from './colors';
import type { Painter } from './painter';
import { shapeOf } from './pen';

/** Small signs beside a unit, as SVG paths within 6 pixels of their middle. */
const BADGES = {
  command: { color: INK.gold, shape: 'M0-6 1.6-2 5.8-1.8 2.5 1 3.6 5 0 2.7-3.6 5-2.5 1-5.8-1.8-1.6-2Z' },
  'handed-over': {
    color: INK.accent,
    shape: 'M0-1 3 1.4V2.8L0 .4-3 2.8V1.4ZM0 2 3 4.4V5.8L0 3.4-3 5.8V4.4Z',
  },
  retreating: { color: INK.warning, shape: 'M-6 0-1-4.5V-2L-3 0-1 2V4.5ZM0 0 5-4.5V-2L3 0 5 2V4.5Z' },
  disabled: { color: INK.warning, shape: 'M2-6-4 1H-.5L-2 6 4-1H.5Z' },
  derelict: {
    color: INK.unknown,
    shape: 'M0-5A5 5 0 1 0 .01-5ZM0-3.4A3.4 3.4 0 1 1-.01-3.4ZM-3 2 2-3 3-2-2 3Z',
  },
  surrendered: { color: INK.selection, shape: 'M-4-6H5L3-3 5 0H-2.7V6H-4Z' },
};

export type Badge = keyof typeof BADGES;

const SPACING = 13;

/** Paints a row of badges whose middle is some pixels above a body. */
export function paintBadges(
  painter: Painter,
  badges: readonly Badge[],
  { x, y, radius }: Circle,
  above: number,
): void {
  const { context } = painter;
  badges.forEach((badge, index) => {
    context.save();
    context.translate(
      painter.screenX(x) + (index - (badges.length - 1) / 2) * SPACING,
      painter.screenY(y) - painter.pixelsOf(radius) - above,
    );
    context.fillStyle = BADGES[badge].color;
    context.fill(shapeOf(BADGES[badge].shape));
    context.restore();
  });
}
