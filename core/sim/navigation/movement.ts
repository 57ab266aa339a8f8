import { wrapAngle } from '../../math/trig';
import { clamp } from '../../math/vector';
import { spinalGunOf } from '../ai/saved-shots';
import { isPresent, type Battle } from '../battle';
import { TICK } from '../clock';
import { ACTIVE } from '../state';
import { solveAim } from '../weapons/aim';
import { THRUSTER_SHARE } from './helm';
import { aim } from '../weapons/firing-solution';

/** A ship without thrust loses this share of its speed each tick, so that hulks stay on the table. */
const DRAG = 0.006;

/** Ships turn at their rate and thrust toward the velocity that their captains want. */
export function moveUnits(battle: Battle): void {
  const { sines, cosines, present } = battle;
  const { hulls } = battle.rules;
  const {
    x,
    y,
    vx,
    vy,
    desiredVx,
    desiredVy,
    heading,
    course,
    aiming,
    spin,
    throttle,
    drive,
    stunned,
    status,
    target,
    hull: hullNumbers,
  } = battle.units;
  // Every pilot aims before any ship has moved, so that file order gives no advantage.
  for (let i = 0; i < present.length; i++) {
    const unit = present[i];
    if (aiming[unit] === 0 || !isPresent(battle, target[unit])) continue;
    const hull = hulls[hullNumbers[unit]];
    const gun = spinalGunOf(battle, unit, hull) ?? hull.leadGun;
    if (!gun) continue;
    solveAim(battle, unit, gun, target[unit]);
    course[unit] = heading[unit] + aim.swing + aim.drift + spin[unit];
  }
  for (let i = 0; i < present.length; i++) {
    const unit = present[i];
    const hull = hulls[hullNumbers[unit]];
    if (!hull.mobile) continue;
    x[unit] += vx[unit] * TICK;
    y[unit] += vy[unit] * TICK;
    const power = status[unit] === ACTIVE && stunned[unit] === 0 ? drive[unit] : 0;
    if (power === 0) {
      vx[unit] *= 1 - DRAG;
      vy[unit] *= 1 - DRAG;
      spin[unit] = throttle[unit] = 0;
      continue;
    }
    const fastest = hull.turnPerTick * power;
    spin[unit] = clamp(wrapAngle(course[unit] - heading[unit]), -fastest, fastest);
    heading[unit] = wrapAngle(heading[unit] + spin[unit]);

    const changeX = desiredVx[unit] - vx[unit];
    const changeY = desiredVy[unit] - vy[unit];
    const ahead = changeX * cosines[unit] + changeY * sines[unit];
    const along = Math.min(ahead, ahead * (1 / THRUSTER_SHARE));
    const aside = (changeY * cosines[unit] - changeX * sines[unit]) * (1 / THRUSTER_SHARE);
    const needed = Math.sqrt(along * along + aside * aside);
    const available = hull.acceleration * power * TICK;
    const perUnit = 1 / Math.max(needed, available, 1e-12);
    const share = available * perUnit;
    vx[unit] += changeX * share;
    vy[unit] += changeY * share;
    throttle[unit] = available > 0 ? Math.max(0, ahead) * perUnit : 0;
  }
}
