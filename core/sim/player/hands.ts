import { atan2, cos, radians, sin, wrapAngle } from '../../math/trig';
import { clamp } from '../../math/vector';
import { hullOfUnit, isActive, type Battle } from '../battle';
import { READY } from '../clock';
import type { Gun } from '../gun';
import { useByHand } from '../ai/abilities';
import { placeMuzzle, solveAim } from '../weapons/aim';
import { canPay } from '../weapons/energy';
import { castRay } from '../weapons/rays';
import { sustainBeam } from '../weapons/sustained-beams';
import { fire } from '../weapons/firing';
import { isFairGame, reload } from '../weapons/guns';
import { setDesiredVelocity } from '../navigation/helm';
import { REASON } from './reasons';
import { aim } from '../weapons/firing-solution';

/** A shot that is aimed this near to the right lead goes where it should. */
export const ASSIST = radians(3);
/** How far off a beam goes that misses by chance. */
const BEAM_TOLERANCE = radians(1);

/** The stick asks for a velocity, which the thrusters work toward. Without thrust the ship coasts. */
function fly(battle: Battle, unit: number): void {
  const { units, sines, cosines } = battle;
  const { thrust, strafe, turn, brake, face } = battle.state.player.stick;
  const hull = hullOfUnit(battle, unit);
  const top = hull.speed * units.drive[unit];
  const [s, c] = [sines[unit], cosines[unit]];
  // Strafing alone keeps the way that the ship has along its nose.
  const ahead = thrust === 0 ? units.vx[unit] * c + units.vy[unit] * s : thrust * top;
  if (brake) setDesiredVelocity(battle, unit, 0, 0, top);
  else if (thrust === 0 && strafe === 0)
    setDesiredVelocity(battle, unit, units.vx[unit], units.vy[unit], top);
  else setDesiredVelocity(battle, unit, ahead * c - strafe * top * s, ahead * s + strafe * top * c, top);
  units.aiming[unit] = units.resting[unit] = 0;
  units.course[unit] = face ?? units.heading[unit] + turn * hull.turnPerTick * units.drive[unit];
}

function swingToPointer(battle: Battle, unit: number, gun: Gun, mount: number): void {
  const { units, mounts } = battle;
  const { aimX, aimY } = battle.state.player.stick;
  if (gun.fixed || (aimX === 0 && aimY === 0)) return;
  placeMuzzle(battle, unit, gun);
  const bearing = atan2(units.y[unit] + aimY - aim.muzzleY, units.x[unit] + aimX - aim.muzzleX);
  const wanted = wrapAngle(bearing - units.heading[unit] - gun.facing);
  // A turret with a dead zone never passes through it.
  const lag = gun.halfArc < Math.PI ? wanted - mounts.swing[mount] : wrapAngle(wanted - mounts.swing[mount]);
  mounts.swing[mount] = wrapAngle(
    clamp(mounts.swing[mount] + clamp(lag, -gun.turnPerTick, gun.turnPerTick), -gun.stop, gun.stop),
  );
}

/** Fills `aim` for where the barrel points, or for the target if that is nearly the same. Returns whether it is. */
function aimByHand(battle: Battle, unit: number, gun: Gun, mount: number, target: number): boolean {
  const swing = battle.mounts.swing[mount];
  let isOnTarget = false;
  if (target < 0) placeMuzzle(battle, unit, gun);
  else {
    solveAim(battle, unit, gun, target);
    isOnTarget = aim.inRange && Math.abs(wrapAngle(aim.swing - swing)) <= (gun.guided ? gun.cone : ASSIST);
  }
  if (!isOnTarget) Object.assign(aim, { swing, tolerance: BEAM_TOLERANCE });
  return isOnTarget;
}

/** Whether a guided weapon's target, or the first enemy before any other barrel, is inside the minimum range. */
function isTooNear(battle: Battle, unit: number, gun: Gun, mount: number, target: number): boolean {
  if (gun.minRange === 0 || gun.laid) return false;
  if (aimByHand(battle, unit, gun, mount, target)) return false;
  if (gun.guided) return target >= 0 && aim.tooNear;
  const { heading, faction } = battle.units;
  const angle = heading[unit] + gun.facing + aim.swing;
  const [dx, dy] = [cos(angle) * gun.minRange, sin(angle) * gun.minRange];
  return castRay(battle, faction[unit], aim.muzzleX, aim.muzzleY, dx, dy, 0, false) >= 0;
}

function reasonByHand(battle: Battle, unit: number, gun: Gun, mount: number, target: number): number {
  if (isTooNear(battle, unit, gun, mount, target)) return REASON.tooNear;
  if (battle.mounts.charged[mount] > 0) return REASON.charging;
  return gun.weapon.energy > 0 && !canPay(battle, unit, gun, mount) ? REASON.noEnergy : REASON.manned;
}

function fireByHand(battle: Battle, unit: number, gun: Gun, number: number, target: number): void {
  const { mounts, units } = battle;
  const mount = units.firstMount[unit] + number;
  const swing = mounts.swing[mount];
  const isOnTarget = aimByHand(battle, unit, gun, mount, target);
  if (gun.guided && !isOnTarget) return;
  // Only a shot that is really aimed at a neutral starts a fight with it.
  mounts.target[mount] = isOnTarget ? target : -1;
  if (!gun.guided) mounts.swing[mount] = aim.swing;
  fire(battle, unit, gun, number);
  mounts.swing[mount] = swing;
}

/** Does what the player's hands do on this tick, and marks the guns that the captain must leave alone. */
export function workByHand(battle: Battle): void {
  const { units, mounts, state } = battle;
  const { seat, unit, gun: own, stick, tapped, abilities, lock } = state.player;
  const [gunsHeld, missilesHeld] = [stick.guns || tapped.guns, stick.missiles || tapped.missiles];
  tapped.guns = tapped.missiles = false;
  if (!isActive(battle, unit)) return;
  for (const number of abilities.splice(0)) useByHand(battle, unit, number);
  if (seat === 'pilot') fly(battle, unit);
  if (!isActive(battle, lock)) state.player.lock = -1;
  const chosen = state.player.lock >= 0 ? lock : units.target[unit];
  const target = isFairGame(battle, unit, chosen) ? chosen : -1;
  const { guns } = hullOfUnit(battle, unit);
  const hasNoseGun = guns.some(({ fixed, guided, laid }) => fixed && !guided && !laid);
  guns.forEach((gun, number) => {
    const mount = units.firstMount[unit] + number;
    const isManned =
      seat === 'turret' ? number === own : gun.fixed || gun.guided || gun.laid || (gunsHeld && !hasNoseGun);
    mounts.manned[mount] = Number(isManned);
    if (
      !isManned ||
      mounts.working[mount] === 0 ||
      mounts.unstaffed[mount] === 1 ||
      units.stunned[unit] === 1
    )
      return;
    mounts.target[mount] = mounts.quarry[mount] = -1;
    mounts.aimAt[mount] = 0;
    reload(mounts.cooldown, mount);
    swingToPointer(battle, unit, gun, mount);
    if (mounts.beamLeft[mount] > 0) {
      const isOnTarget = aimByHand(battle, unit, gun, mount, target);
      // The beam is helped as far as a shot is.
      aim.tolerance = ASSIST;
      sustainBeam(battle, unit, gun, mount, isOnTarget);
    }
    mounts.reason[mount] = reasonByHand(battle, unit, gun, mount, target);
    const isSecondary = gun.guided || gun.laid;
    const isHeld = seat === 'turret' ? gunsHeld || missilesHeld : isSecondary ? missilesHeld : gunsHeld;
    // One press is enough for a wind-up and its whole burst.
    const isFiring = (isHeld || mounts.burstLeft[mount] > 0) && mounts.reason[mount] !== REASON.tooNear;
    if (isFiring && mounts.cooldown[mount] <= READY) fireByHand(battle, unit, gun, number, target);
  });
}
