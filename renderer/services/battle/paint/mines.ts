import { TURN } from '../../../../core/math/trig';
import { gunOfProjectile, marginOf } from '../../../../core/sim/weapons/projectiles';
import { INK, shadesOf } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import { shapeOf } from '../../../canvas/pen';
import type { BattleView } from '../view/battle-view';

/** With more in view, each is a dot in a hairline ring. With more still, only those that threaten the player have a ring. */
const MOST_IN_DETAIL = 80;
const MOST_RINGS = 400;
/** A smaller reach is not drawn, and a larger one is not filled. */
const [LEAST_RING_PIXELS, MOST_FILLED_PIXELS] = [5, 120];
const METRES = 10;
const SPIKES = 'M1 0 .42 .24 .5 .87 0 .48-.5 .87-.42 .24-1 0-.42-.24-.5-.87 0-.48 .5-.87 .42-.24Z';
/** A mine fades over its last seconds. */
const FADING_SECONDS = 2;

/** Each mine in a ring that shows how near a hull sets it off. The ring is red if it would go off under the player. */
export function paintMines(painter: Painter, battleView: BattleView, rows: readonly number[]): void {
  const { context, view } = painter;
  const { missiles, units, hostile, tick } = battleView.frame;
  const { player, sides } = battleView.rules;
  const reachOf = (row: number): number =>
    marginOf(gunOfProjectile(battleView, missiles, row).weapon, missiles.stage[row]);
  const inView = rows.filter((row) => painter.sees(missiles.x[row], missiles.y[row], reachOf(row)));
  const crowd = battleView.inView.mines.steady(inView.length);
  let rings = 0;
  for (const row of inView) {
    const place = { x: missiles.x[row], y: missiles.y[row], heading: missiles.serial[row] };
    const layer = missiles.shooter[row];
    const color = battleView.colorOf(layer);
    const isThreat = player >= 0 && hostile[player * sides.length + units.faction[layer]] === 1;
    const isArmed = tick >= missiles.armedAt[row];
    const ink = isThreat ? INK.error : color;
    const pixels = reachOf(row) * view.zoom;
    const hasRing = isArmed && pixels >= LEAST_RING_PIXELS && (isThreat || crowd <= MOST_RINGS);
    const left = Math.min(1, missiles.life[row] / FADING_SECONDS);
    if (hasRing && rings++ < MOST_RINGS) {
      context.globalAlpha = left * (isThreat ? 0.55 : 0.25);
      painter.arc(place, pixels, 0, TURN, ink, 1);
      if (isThreat && crowd <= MOST_IN_DETAIL && pixels <= MOST_FILLED_PIXELS) {
        context.fillStyle = `${ink}1c`;
        context.fill();
      }
    }
    if (crowd > MOST_IN_DETAIL) {
      painter.dot(ink, place.x, place.y);
      continue;
    }
    const size = Math.max(4, METRES * view.zoom);
    context.globalAlpha = left * (isArmed ? 1 : 0.5);
    painter.stamp(shapeOf(SPIKES), place, size, shadesOf(color).plain);
    const isLit = isArmed && (battleView.seconds + place.heading * 0.37) % 1.6 < 0.5;
    if (isLit) painter.glow(place.x, place.y, size * 0.8, isThreat ? INK.error : '#ffffff');
  }
  context.globalAlpha = 1;
}
