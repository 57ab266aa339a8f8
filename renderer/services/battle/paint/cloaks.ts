import { INK } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import type { BattleView } from '../view/battle-view';
import { eased, type Paint } from './effect';

/** How much shows of a cloaked ship that the player can see. */
export const GHOST_ALPHA = 0.3;

/** A ship dissolves into scan lines that drift apart (-1), or forms from ones that close in (1). */
export function veil(way: 1 | -1): Paint {
  return (painter, { x, y }, { radius, color, twist }, age) => {
    const apart = way < 0 ? eased(age) : 1 - eased(age);
    const metres = Math.max(8, painter.pixelsOf(radius)) / painter.view.zoom;
    for (let line = -4; line <= 4; line++) {
      const half = metres * Math.sqrt(1 - (line / 4.6) ** 2);
      const middle = x + metres * apart * Math.sin(twist + line * 2.6) * 0.9;
      const level = y + (metres * line) / 4.6;
      painter.line(middle - half, level, middle + half, level, line % 2 === 0 ? INK.cloak : color, 1.5);
    }
    if (way > 0) painter.ring(x, y, radius * (1 + eased(age) * 0.8), '#ffffff', { pad: 4, width: 1.5 });
  };
}

/** A dotted ring keeps a ghosted ship easy to find. */
export function paintCloak(painter: Painter, battleView: BattleView, unit: number): void {
  const { x, y } = battleView.poseOf(unit);
  painter.ring(x, y, battleView.hullOf(unit).extent, `${INK.cloak}b0`, { pad: 3, dash: 2, width: 1.5 });
}
