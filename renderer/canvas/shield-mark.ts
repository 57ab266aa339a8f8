import { cos, sin } from '../../core/math/trig';
import type { Hull } from '../../core/sim/hull';
import { INK } from './colors';
import type { Painter } from './painter';

/** On a hull that is drawn large: the sector that its shield covers, if that is not the whole circle. */
export function paintShieldArc(painter: Painter, { shieldArc }: Hull, reach: number): void {
  if (!shieldArc) return;
  const { facing, half } = shieldArc;
  painter.arc({ x: 0, y: 0 }, reach * painter.view.zoom + 3, facing - half, facing + half, INK.shield, 3);
  for (const edge of [facing - half, facing + half])
    painter.line(0, 0, cos(edge) * reach, sin(edge) * reach, `${INK.shield}60`);
}
