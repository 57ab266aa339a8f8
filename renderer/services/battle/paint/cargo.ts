import { TURN } from '../../../../core/math/trig';
import { cratesOf, marketsOf, transfersOf } from '../../../../core/sim/trade/sight';
import { INK } from '../../../canvas/colors';
import type { Pen } from '../../../canvas/pen';
import { describeLot, hasTrade, offersToPlayer, tradingOf } from '../view/trading';
import type { BattleView } from '../view/battle-view';

const BOX = new Path2D('M-1 -1H1V1H-1Z');
const CRATE_METRES = 12;
const PARCELS = 4;
const PARCEL_TRIPS_PER_SECOND = 0.6;

function paintTransfers(pen: Pen, battleView: BattleView): void {
  for (const { unit, at, item, progress } of transfersOf(tradingOf(battleView))) {
    if (battleView.hidden.has(unit) || battleView.hidden.has(at)) continue;
    const [ship, host] = [battleView.circleOf(unit), battleView.circleOf(at)];
    const color = item ? INK.gold : INK.good;
    pen.line(ship.x, ship.y, host.x, host.y, `${color}50`, 2);
    pen.arc(ship, pen.pixelsOf(ship.radius) + 9, -TURN / 4, (progress - 0.25) * TURN, color, 3);
    for (let parcel = 0; parcel < PARCELS; parcel++) {
      // They go both ways, as a ferry does.
      const share = Math.abs(
        ((battleView.seconds * PARCEL_TRIPS_PER_SECOND + (2 * parcel) / PARCELS + 0.25) % 2) - 1,
      );
      const [x, y] = [ship.x + (host.x - ship.x) * share, ship.y + (host.y - ship.y) * share];
      pen.stamp(BOX, { x, y, heading: 0 }, 2, color);
    }
  }
}

/** Crates, the cargo that is crossing, and a word over each market and each pickup for the player. */
export function paintCargo(pen: Pen, battleView: BattleView): void {
  if (!hasTrade(battleView)) return;
  const view = tradingOf(battleView);
  paintTransfers(pen, battleView);
  for (const { x, y, lots } of cratesOf(view)) {
    if (!pen.sees(x, y, CRATE_METRES)) continue;
    const [place, pixels] = [{ x, y, heading: battleView.seconds / 3 }, pen.pixelsOf(CRATE_METRES)];
    pen.stamp(BOX, place, pixels, INK.gold);
    pen.stamp(BOX, place, pixels * 0.55, INK.table);
    pen.label(
      describeLot(battleView, lots[0]) + (lots.length > 1 ? ' and more' : ''),
      x,
      y,
      CRATE_METRES,
      INK.gold,
    );
  }
  const signs = new Map(offersToPlayer(battleView).map(({ at }) => [at, 'pickup']));
  for (const at of marketsOf(view)) signs.set(at, signs.has(at) ? 'market, pickup' : 'market');
  for (const [at, sign] of signs) {
    if (battleView.hidden.has(at)) continue;
    const { x, y, radius } = battleView.circleOf(at);
    // Above the bars and badges. Below are its name and the orders that end there.
    pen.label(sign, x, y - radius, 0, INK.gold, -4);
  }
}
