import { ROLES, type Role } from '../../../../../core/content/definitions/turret';
import { distance, type Circle } from '../../../../../core/math/vector';
import type { Gun } from '../../../../../core/sim/gun';
import { REASON, REASONS } from '../../../../../core/sim/player/reasons';
import { gunSizeOf } from '../../../../canvas/hull-art';
import type { Hand } from '../../../../canvas/navigation';
import { nearestTo } from '../../../../canvas/nearest';
import type { BattleView } from '../../../../services/battle/view/battle-view';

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
export function mountRowsOf(battleView: BattleView, unit: number): number[] {
  return battleView.hullOf(unit).guns.map((_, gun) => battleView.frame.units.firstMount[unit] + gun);
}

/** The unit that carries a mount, and the gun's number on its hull. Units take their rows of mounts in order. */
export function unitAndGunOf({ frame: { units } }: BattleView, mount: number): { unit: number; gun: number } {
  let [unit, beyond] = [0, units.count];
  while (beyond - unit > 1) {
    const middle = (unit + beyond) >> 1;
    if (units.firstMount[middle] <= mount) unit = middle;
    else beyond = middle;
  }
  return { unit, gun: mount - units.firstMount[unit] };
}

export function gunOn(battleView: BattleView, mount: number): Gun {
  const { unit, gun } = unitAndGunOf(battleView, mount);
  return battleView.hullOf(unit).guns[gun];
}

export function circleOfMount(battleView: BattleView, mount: number): Circle {
  const { unit } = unitAndGunOf(battleView, mount);
  return {
    ...battleView.pointOn(unit, gunOn(battleView, mount)),
    radius: gunSizeOf(battleView.hullOf(unit)),
  };
}

export function showsTurrets(battleView: BattleView, unit: number, zoom: number): boolean {
  return battleView.hullOf(unit).radius * zoom >= APART_PIXELS;
}

/** The working gun under the pointer, on anyone's hull. */
export function mountAt(battleView: BattleView, hand: Hand): number | undefined {
  const isNear = (unit: number): boolean =>
    (distance(battleView.poseOf(unit), hand) - battleView.hullOf(unit).gunSpan) * hand.zoom < 200;
  const working = battleView.present
    .filter((unit) => showsTurrets(battleView, unit, hand.zoom) && isNear(unit))
    .flatMap((unit) => mountRowsOf(battleView, unit))
    .filter((mount) => battleView.frame.mounts.working[mount]);
  return nearestTo(hand, REACH_PIXELS, working, (mount) => circleOfMount(battleView, mount));
}

export function roleOfMount({ frame }: BattleView, mount: number): Role {
  return ROLES[frame.mounts.role[mount]];
}

/** What a gun fires on and why, in words. */
export function aimOf(battleView: BattleView, mount: number): { target: string; reason: string } {
  const { target, quarry, reason } = battleView.frame.mounts;
  const other =
    quarry[mount] >= 0 ? (reason[mount] === REASON.sweeping ? 'A mine' : 'A missile') : 'No target';
  return {
    target:
      target[mount] >= 0 && !battleView.hidden.has(target[mount]) ? battleView.nameOf(target[mount]) : other,
    reason: REASONS[reason[mount]],
  };
}
