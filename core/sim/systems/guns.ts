import { wrapAngle } from '../../math/trig';
import { clamp } from '../../math/vector';
import { isActive, isPresent, type Battle } from '../battle';
import { TICK } from '../clock';
import type { Gun } from '../gun';
import { DERELICT } from '../state';
import { aim, findSwing, leadMissile, leadUnit } from './aim';
import { fire } from './firing';
import { rowOfMissile } from './missiles';

/** Rounding must not put a reload of exactly fifteen ticks off until the sixteenth. */
const READY = 1e-9;

/** Whether a gun's target can still be fired on. A hulk can only by a crew that is finishing it off. */
function isFairGame(battle: Battle, unit: number, target: number): boolean {
  const { finishing, status } = battle.units;
  return isActive(battle, target) || (target >= 0 && finishing[unit] === 1 && status[target] <= DERELICT);
}

/** Works out where a gun should point. Returns whether that is at something that it may fire on. */
function takeAim(battle: Battle, unit: number, gun: Gun, mount: number): boolean {
  const { mounts, units } = battle;
  const missile = mounts.quarry[mount] < 0 ? -1 : rowOfMissile(battle, mounts.quarry[mount]);
  const engaged = missile >= 0 || isFairGame(battle, unit, mounts.target[mount]);
  // A turret with nothing in reach follows its ship's target, to be ready when that comes near.
  const target = engaged ? mounts.target[mount] : units.target[unit];
  if (missile < 0 && !isPresent(battle, target)) {
    mounts.drift[mount] = 0;
    return false;
  }
  if (missile >= 0) leadMissile(battle, unit, gun, missile);
  else leadUnit(battle, unit, gun, target);
  findSwing(battle, unit, gun);
  mounts.wanted[mount] = aim.swing;
  mounts.drift[mount] = aim.drift;
  return engaged && aim.inRange;
}

/** Turns a turret as far as one tick allows. One with a dead zone never passes through it. */
function pivot(gun: Gun, swing: number, wanted: number): number {
  const { halfArc, turnPerTick } = gun;
  if (halfArc >= Math.PI)
    return wrapAngle(swing + clamp(wrapAngle(wanted - swing), -turnPerTick, turnPerTick));
  return swing + clamp(clamp(wrapAngle(wanted), -halfArc, halfArc) - swing, -turnPerTick, turnPerTick);
}

/**
 * Guns reload, turn toward their targets, and fire when they bear. The aim is worked out at each
 * decision and whenever a gun could fire. In between, a turret follows the target's drift.
 */
export function workGuns(battle: Battle, deciding: boolean): void {
  const { active, rules } = battle;
  const { hull, firstMount, stunned } = battle.units;
  const { cooldown, swing, wanted, drift, working, ammo, target, quarry } = battle.mounts;
  for (let i = 0; i < active.length; i++) {
    const unit = active[i];
    if (stunned[unit] === 1) continue;
    const { guns } = rules.hulls[hull[unit]];
    for (let number = 0, mount = firstMount[unit]; number < guns.length; number++, mount++) {
      if (working[mount] === 0 || ammo[mount] === 0) continue;
      const gun = guns[number];
      // What is left of a reload carries over to the next shot, but an idle gun saves nothing up.
      cooldown[mount] = cooldown[mount] > READY ? cooldown[mount] - TICK : 0;
      const couldFire = cooldown[mount] <= READY && (target[mount] >= 0 || quarry[mount] >= 0);
      let hasTarget = false;
      if (couldFire || (deciding && !gun.fixed)) hasTarget = takeAim(battle, unit, gun, mount);
      else wanted[mount] += drift[mount];
      if (!gun.fixed) swing[mount] = pivot(gun, swing[mount], wanted[mount]);
      if (!couldFire || !hasTarget || Math.abs(wrapAngle(aim.swing - swing[mount])) > aim.tolerance) continue;
      while (cooldown[mount] <= READY && ammo[mount] !== 0) fire(battle, unit, gun, number);
    }
  }
}
