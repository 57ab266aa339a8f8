import { TURN } from '../../../../core/math/trig';
import { defendersOf } from '../../../../core/sim/damage/boarding-parties';
import type { Painter } from '../../../canvas/painter';
import type { BattleView } from '../view/battle-view';

/** So many lights run along a line at a time, and each takes these seconds to cross. */
const LIGHTS = 4;
const CROSSING = 1.2;

function paintLine(painter: Painter, battleView: BattleView, ship: number, hulk: number): void {
  const [from, to] = [battleView.circleOf(ship), battleView.circleOf(hulk)];
  const color = battleView.colorOf(ship);
  painter.line(from.x, from.y, to.x, to.y, `${color}90`, 2);
  for (let light = 0; light < LIGHTS; light++) {
    const share = (battleView.seconds / CROSSING + light / LIGHTS) % 1;
    painter.glow(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, 6, color);
  }
}

/** Lines from the boarders' ships, and a ring that the two crews share by their numbers. */
export function paintBoarding(painter: Painter, battleView: BattleView, hulk: number): void {
  const { boarding, boarders, captor } = battleView.units;
  for (const ship of battleView.present)
    if (boarding[ship] === hulk) paintLine(painter, battleView, ship, hulk);
  const circle = battleView.circleOf(hulk);
  const color = battleView.colors[captor[hulk]];
  const pixels = painter.pixelsOf(battleView.hullOf(hulk).extent) + 6;
  const defenders = defendersOf(battleView, hulk);
  painter.arc(circle, pixels, 0, TURN, `${battleView.colorOf(hulk)}a0`, 4);
  painter.arc(
    circle,
    pixels,
    -TURN / 4,
    (boarders[hulk] / (boarders[hulk] + defenders) - 0.25) * TURN,
    color,
    4,
  );
  const text = defenders > 0 ? `${boarders[hulk]} against ${defenders}` : 'boarding';
  painter.label(text, circle.x, circle.y, circle.radius, color, 1);
}
