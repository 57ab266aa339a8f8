import { distance } from '../../../core/math/vector';
import type { Hand } from '../../canvas/navigation';
import type { Showing } from '../showing';

const REACH_PIXELS = 14;

/** The unit under the pointer, or close to it. */
export function unitAt(showing: Showing, hand: Hand): number | undefined {
  const pixelsTo = (unit: number): number =>
    (distance(showing.circleOf(unit), hand) - showing.hullOf(unit).radius) * hand.zoom;
  const near = showing.present.filter((unit) => pixelsTo(unit) < REACH_PIXELS);
  return near.sort((a, b) => pixelsTo(a) - pixelsTo(b)).at(0);
}

/** Whether a unit is on the player's side. */
export function isFriend({ frame, rules: { sides, player } }: Showing, unit: number): boolean {
  return sides[frame.units.faction[unit]] === sides[player];
}
