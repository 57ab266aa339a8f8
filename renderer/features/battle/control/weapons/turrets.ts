import { ROLES, type Role } from '../../../../../core/content/definitions/turret';
import { distance, type Circle } from '../../../../../core/math/vector';
import type { Gun } from '../../../../../core/sim/gun';
import { REASONS } from '../../../../../core/sim/player/reasons';
import { gunSizeOf } from '../../../../canvas/hull-art';
import type { Hand } from '../../../../canvas/navigation';
import { nearestTo } from '../../../../canvas/nearest';
import type { Showing } from '../../battle-view';

/** A hull's radius in pixels from which its turrets can be told apart. */
const APART_PIXELS = 12;
const REACH_PIXELS = 7;

export const ROLE_NAMES: Record<Role, string> = {
  'point-defense': 'Point defense',
  defense: 'Defense',
  'parent-target': 'Ship’s target',
  offense: 'Offense',
};

/** The rows of a unit's guns in the table of mounts. */
export function mountsOf(showing: Showing, unit: number): number[] {
  return showing.hullOf(unit).guns.map((_, gun) => showing.frame.units.firstMount[unit] + gun);
}

/** The unit that carries a mount, and the gun's number on its hull. Units take their rows of mounts in order. */
export function placeOf({ frame: { units } }: Showing, mount: number): { unit: number; gun: number } {
  let [unit, beyond] = [0, units.count];
  while (beyond - unit > 1) {
    const middle = (unit + beyond) >> 1;
    if (units.firstMount[middle] <= mount) unit = middle;
    else beyond = middle;
  }
  return { unit, gun: mount - units.firstMount[unit] };
}

export function gunOn(showing: Showing, mount: number): Gun {
  const { unit, gun } = placeOf(showing, mount);
  return showing.hullOf(unit).guns[gun];
}

export function circleOfMount(showing: Showing, mount: number): Circle {
  const { unit } = placeOf(showing, mount);
  return { ...showing.pointOn(unit, gunOn(showing, mount)), radius: gunSizeOf(showing.hullOf(unit)) };
}

export function showsTurrets(showing: Showing, unit: number, zoom: number): boolean {
  return showing.hullOf(unit).radius * zoom >= APART_PIXELS;
}

/** The working gun under the pointer, on anyone's hull. */
export function mountAt(showing: Showing, hand: Hand): number | undefined {
  const isNear = (unit: number): boolean =>
    (distance(showing.poseOf(unit), hand) - showing.hullOf(unit).gunSpan) * hand.zoom < 200;
  const working = showing.present
    .filter((unit) => showsTurrets(showing, unit, hand.zoom) && isNear(unit))
    .flatMap((unit) => mountsOf(showing, unit))
    .filter((mount) => showing.frame.mounts.working[mount]);
  return nearestTo(hand, REACH_PIXELS, working, (mount) => circleOfMount(showing, mount));
}

export function roleOf({ frame }: Showing, mount: number): Role {
  return ROLES[frame.mounts.role[mount]];
}

/** What a gun fires on and why, in words. */
export function aimOf(showing: Showing, mount: number): { target: string; reason: string } {
  const { target, quarry, reason } = showing.frame.mounts;
  const other = quarry[mount] >= 0 ? 'A missile' : 'No target';
  return {
    target: target[mount] >= 0 ? showing.nameOf(target[mount]) : other,
    reason: REASONS[reason[mount]],
  };
}
