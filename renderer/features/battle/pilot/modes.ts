import { Crosshair, Navigation } from 'lucide-react';
import { toScreen } from '../../../canvas/camera';
import { Pen } from '../../../canvas/pen';
import type { Mode } from '../control/mode';
import { selected, SHIPS, TURRETS } from '../control/selecting/selection';
import { useControl } from '../control/store';
import { placeOf } from '../control/weapons/turrets';
import { inspect } from '../playback';
import type { Showing } from '../battle-view';
import { battleCamera, useBattle } from '../store';
import { chaseSeat } from './chase-camera';
import { bestToFly, bestToRide, canFly, hasTurret, turretsOn } from './choices';
import { COCKPIT } from './cockpit';
import { board, fly } from './flying';
import { hands } from './hands';
import { seatOf } from './seat';
import { paintSights } from './sights';

/** Where the player has shown an interest, the plainest sign first. */
function favourites(showing: Showing): number[] {
  const { inspected = -1 } = useBattle.getState();
  return [showing.frame.player.unit, inspected, ...selected(showing, SHIPS)].filter((unit) => unit >= 0);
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
  paint(context, view, showing) {
    const seat = seatOf(showing);
    if (seat && !showing.frame.summary) paintSights(new Pen(context, view), showing, seat);
  },
  everyFrame(seconds, showing) {
    const seat = seatOf(showing);
    if (seat) chaseSeat(showing, seat, seconds);
    fly(showing, seconds);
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
  isAvailable: (showing) => showing.present.some((unit) => canFly(showing, unit)),
  isCurrent: ({ frame }) => frame.player.seat === 'pilot',
  enter(showing) {
    board(showing, favourites(showing).find((unit) => canFly(showing, unit)) ?? bestToFly(showing), false);
    inspect(undefined);
  },
};

export const turretMode: Mode = {
  ...SEATED,
  id: 'turret',
  label: 'Turret',
  icon: Crosshair,
  purpose: 'Work one turret while the crew flies',
  isAvailable: (showing) => showing.present.some((unit) => hasTurret(showing, unit)),
  isCurrent: ({ frame }) => frame.player.seat === 'turret',
  enter(showing) {
    const isPicking = showing.frame.player.seat === 'command' && useControl.getState().handling === 'turrets';
    const picked = (isPicking ? selected(showing, TURRETS) : [])
      .map((mount) => placeOf(showing, mount))
      .find(({ unit, gun }) => turretsOn(showing, unit).includes(gun));
    const unit =
      picked?.unit ?? favourites(showing).find((ship) => hasTurret(showing, ship)) ?? bestToRide(showing);
    board(showing, unit, true, picked?.gun);
    inspect(undefined);
  },
};

/** Puts the player at the helm of the best ship to fly. Returns whether the battle on the screen has one. */
export function flyNow(): boolean {
  const { showing } = useBattle.getState();
  const unit = showing && bestToFly(showing);
  if (showing) board(showing, unit, false);
  return unit !== undefined;
}
