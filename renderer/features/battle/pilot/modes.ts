import { Crosshair, Navigation } from 'lucide-react';
import { toScreen } from '../../../canvas/camera';
import { Pen } from '../../../canvas/pen';
import type { Mode } from '../control/mode';
import { selected, SHIPS, TURRETS } from '../control/selecting/selection';
import { useControl } from '../control/store';
import { unitAndGunOf } from '../control/weapons/turrets';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { chaseSeat } from './chase-camera';
import { bestToRide, hasTurret, turretsOn } from './choices';
import { COCKPIT } from './cockpit';
import { board, fly } from './flying';
import { hands } from './hands';
import { seatOf } from './seat';
import { paintSights } from './sights';
import { bestToFly, canFly } from '../../../services/battle/view/best-to-fly';
import { battleCamera, inspectUnit, useBattle } from '../../../services/battle/shown';

/** Where the player has shown an interest, the plainest sign first. */
function favourites(battleView: BattleView): number[] {
  const { inspected = -1 } = useBattle.getState();
  return [battleView.frame.player.unit, inspected, ...selected(battleView, SHIPS)].filter(
    (unit) => unit >= 0,
  );
}

const SEATED: Pick<Mode, 'pointer' | 'paint' | 'everyFrame' | 'panels' | 'ownsCamera'> = {
  pointer: {
    move(hand) {
      if (!hand) return;
      hands.point(toScreen(battleCamera.getState(), hand));
      // Space would press a button that was clicked on the way, and not fire.
      if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    },
    buttons: (held) => hands.click(held),
  },
  paint(context, view, battleView) {
    const seat = seatOf(battleView);
    if (seat && !battleView.frame.summary) paintSights(new Pen(context, view), battleView, seat);
  },
  everyFrame(seconds, battleView) {
    const seat = seatOf(battleView);
    if (seat) chaseSeat(battleView, seat, seconds);
    fly(battleView, seconds);
  },
  panels: COCKPIT,
  ownsCamera: true,
};

export const pilotMode: Mode = {
  ...SEATED,
  id: 'pilot',
  label: 'Pilot',
  icon: Navigation,
  purpose: 'Fly one ship yourself',
  isAvailable: (battleView) => battleView.present.some((unit) => canFly(battleView, unit)),
  isCurrent: ({ frame }) => frame.player.seat === 'pilot',
  enter(battleView) {
    board(
      battleView,
      favourites(battleView).find((unit) => canFly(battleView, unit)) ?? bestToFly(battleView),
      false,
    );
    inspectUnit(undefined);
  },
};

export const turretMode: Mode = {
  ...SEATED,
  id: 'turret',
  label: 'Turret',
  icon: Crosshair,
  purpose: 'Work one turret while the crew flies',
  isAvailable: (battleView) => battleView.present.some((unit) => hasTurret(battleView, unit)),
  isCurrent: ({ frame }) => frame.player.seat === 'turret',
  enter(battleView) {
    const isPicking =
      battleView.frame.player.seat === 'command' && useControl.getState().handling === 'turrets';
    const picked = (isPicking ? selected(battleView, TURRETS) : [])
      .map((mount) => unitAndGunOf(battleView, mount))
      .find(({ unit, gun }) => turretsOn(battleView, unit).includes(gun));
    const unit =
      picked?.unit ??
      favourites(battleView).find((ship) => hasTurret(battleView, ship)) ??
      bestToRide(battleView);
    board(battleView, unit, true, picked?.gun);
    inspectUnit(undefined);
  },
};
