import { isSpared } from '../player/offers';
import { wrapAngle } from '../../math/trig';
import { clamp } from '../../math/vector';
import { isActive, isPresent, type Battle } from '../battle';
import { READY, TICK } from '../clock';
import type { Gun } from '../gun';
import { DERELICT } from '../state';
import { findSwing, leadMissile, leadUnit, placeMuzzle } from './aim';
import { fire, isScreened } from './firing';
import { rowOfMissile } from './missiles';
import { aim } from './firing-solution';
import { isAsGoodAsDead, isCommitted } from './incoming';
import { watchFiring } from './interruptions';
import { isClearToLay } from './mine-laying';
import { sustainBeam } from './sustained-beams';

const TICKS_PER_AIM = 15;

/** Whether a gun's target can still be fired on. A hulk can only by a captain that is finishing it off. */
export function isFairGame(battle: Battle, unit: number, target: number): boolean {
  const { finishing, status } = battle.units;
  return isActive(battle, target) || (target >= 0 && finishing[unit] === 1 && status[target] <= DERELICT);
}

/** What is left of a reload carries over to the next shot, but an idle gun saves nothing up. */
export function reload(cooldown: Float64Array, mount: number): void {
  cooldown[mount] = cooldown[mount] > READY ? cooldown[mount] - TICK : 0;
}

/** Works out where a gun should point. Returns whether that is at something that it may fire on. */
function takeAim(battle: Battle, unit: number, gun: Gun, mount: number): boolean {
  const { mounts, units } = battle;
  const missile = mounts.quarry[mount] < 0 ? -1 : rowOfMissile(battle, mounts.quarry[mount]);
  const engaged = missile >= 0 || isFairGame(battle, unit, mounts.target[mount]);
  // A turret with nothing in reach follows its ship's target, to be ready when that comes near.
  const target = engaged ? mounts.target[mount] : units.target[unit];
  mounts.aimAt[mount] = battle.state.tick + TICKS_PER_AIM;
  if (missile < 0 && !isPresent(battle, target)) {
    mounts.lag[mount] = mounts.drift[mount] = 0;
    return false;
  }
  if (missile >= 0) leadMissile(battle, unit, gun, missile);
  else leadUnit(battle, unit, gun, target);
  findSwing(battle, unit, gun);
  // A turret with a dead zone never passes through it.
  if (gun.halfArc < Math.PI) mounts.lag[mount] = aim.swing - mounts.swing[mount];
  else mounts.lag[mount] = wrapAngle(aim.swing - (mounts.swing[mount] = wrapAngle(mounts.swing[mount])));
  mounts.drift[mount] = aim.drift;
  return engaged && aim.inRange;
}

/** Whether others have fired enough at a gun's target since it chose that, perhaps on this very tick. */
function yieldsTarget(battle: Battle, gun: Gun, mount: number): boolean {
  const { yields, target } = battle.mounts;
  return (
    yields[mount] === 1 &&
    target[mount] >= 0 &&
    isAsGoodAsDead(battle, target[mount]) &&
    !isCommitted(battle, gun, mount)
  );
}

/** A mine is not aimed. It is laid while the gun has an enemy to lay it against. */
function layMine(battle: Battle, unit: number, gun: Gun, number: number): void {
  const mount = battle.units.firstMount[unit] + number;
  const target = battle.mounts.target[mount];
  if (!isFairGame(battle, unit, target) || isSpared(battle, unit, target)) return;
  if (isClearToLay(battle, unit, gun, mount)) fire(battle, unit, gun, number);
}

/**
 * Guns reload, turn toward their targets, and fire when they bear. The aim is worked out twice a
 * second, for a new target, and whenever a gun could fire or its beam burns. In between, a turret follows the target's drift.
 */
export function workGuns(battle: Battle): void {
  const { active, rules } = battle;
  const { tick, player } = battle.state;
  const isParleying = player.offers.length > 0;
  const { hull, firstMount, stunned } = battle.units;
  const { cooldown, swing, lag, drift, aimAt, working, ammo, ready, unstaffed, manned, target, quarry } =
    battle.mounts;
  const { beamLeft } = battle.mounts;
  for (let i = 0; i < active.length; i++) {
    const unit = active[i];
    if (stunned[unit] === 1) continue;
    const { guns } = rules.hulls[hull[unit]];
    for (let number = 0, mount = firstMount[unit]; number < guns.length; number++, mount++) {
      if (working[mount] === 0 || manned[mount] === 1 || unstaffed[mount] === 1) continue;
      const gun = guns[number];
      const isBurning = gun.timed && beamLeft[mount] > 0;
      if (ammo[mount] === 0 && !isBurning) continue;
      reload(cooldown, mount);
      const couldFire =
        cooldown[mount] <= READY && ready[mount] !== 0 && (target[mount] >= 0 || quarry[mount] >= 0);
      if (gun.laid) {
        if (couldFire) layMine(battle, unit, gun, number);
        continue;
      }
      let hasTarget = false;
      if (couldFire || isBurning || (tick >= aimAt[mount] && !gun.fixed))
        hasTarget = takeAim(battle, unit, gun, mount);
      else lag[mount] += drift[mount];
      const turned = clamp(
        swing[mount] + clamp(lag[mount], -gun.turnPerTick, gun.turnPerTick),
        -gun.stop,
        gun.stop,
      );
      lag[mount] -= turned - swing[mount];
      swing[mount] = turned;
      if (isBurning) {
        placeMuzzle(battle, unit, gun);
        sustainBeam(battle, unit, gun, mount, hasTarget);
      }
      if (!couldFire || !hasTarget || Math.abs(lag[mount]) > aim.tolerance) continue;
      if (ammo[mount] > 0 && isScreened(battle, unit, gun)) continue;
      if (isParleying && isSpared(battle, unit, target[mount])) continue;
      if (gun.heavy && yieldsTarget(battle, gun, mount)) continue;
      fire(battle, unit, gun, number);
    }
  }
  watchFiring(battle);
}
