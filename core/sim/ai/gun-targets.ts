import { hullOfUnit, idOfUnit, isActive, type Battle } from '../battle';
import { READY } from '../clock';
import type { Gun } from '../gun';
import { isAlly } from '../hostility';
import type { Hull } from '../hull';
import { REASON } from '../player/reasons';
import { canPay, shareEnergy } from '../weapons/energy';
import { countIncoming, stopsMissiles } from '../weapons/incoming';
import { laysMines } from '../weapons/mine-laying';
import { idOfMissile } from '../weapons/missiles';
import { holdsFire } from './cloaking';
import { because, choice, reaches } from './role-targets';
import { seekTargets } from './seeking';
import { clearClaims, sharedTarget } from './sharing-fire';
import { nearestMine } from './sweeping';
import { announceTarget } from './targeting';
import { listThreats, nearestMissile } from './threats';
import { weaponTarget } from './weapon-targets';

/** Seconds that a ship with no skill in tactics takes to open fire after a change of target, and one without a bridge. */
const REACTION = 0.4;
const LEADERLESS_REACTION = 1.5;

/** What keeps a gun from firing says more than why it chose its target. */
function hindranceOf(battle: Battle, unit: number, gun: Gun, mount: number, hasTarget: boolean): number {
  const { charged, cooldown } = battle.mounts;
  if (charged[mount] > 0) return REASON.charging;
  if (!hasTarget)
    return choice.metTooNear && (choice.reason === REASON.idle || choice.reason === REASON.saving)
      ? REASON.tooNear
      : choice.reason;
  const isShort = gun.weapon.energy > 0 && cooldown[mount] <= READY && !canPay(battle, unit, gun, mount);
  return isShort ? REASON.noEnergy : choice.reason;
}

function chooseFor(
  battle: Battle,
  unit: number,
  hull: Hull,
  gun: Gun,
  mount: number,
  hasMines: boolean,
): void {
  const { mounts, units, missiles } = battle;
  if (mounts.manned[mount] === 1) return;
  const ordered = mounts.ordered[mount];
  let target = -1;
  let quarry = -1;
  choice.metTooNear = false;
  mounts.yields[mount] = 0;
  if (mounts.working[mount] === 0) choice.reason = REASON.broken;
  else if (mounts.ammo[mount] === 0 && mounts.beamLeft[mount] === 0) choice.reason = REASON.empty;
  else if (mounts.drained[mount] === 1 && mounts.beamLeft[mount] === 0) choice.reason = REASON.noEnergy;
  else if (mounts.unstaffed[mount] === 1) choice.reason = REASON.unstaffed;
  else if (units.cloaked[unit] && holdsFire(battle, unit)) choice.reason = REASON.cloaked;
  else if (isActive(battle, ordered) && !isAlly(battle, unit, ordered) && reaches(battle, unit, gun, ordered))
    target = because(REASON.ordered, ordered);
  else {
    const role = mounts.role[mount];
    const defends = stopsMissiles(gun, role);
    const row = defends ? nearestMissile(battle, unit, gun) : -1;
    if (row >= 0) quarry = because(REASON.missile, missiles.serial[row]);
    else if (gun.heavy) target = sharedTarget(battle, unit, hull, gun, mount);
    else target = weaponTarget(battle, unit, hull, gun, role, undefined);
    const isFree = hasMines && row < 0 && (target < 0 || (defends && choice.reason !== REASON.attacker));
    const mine = isFree ? nearestMine(battle, unit, gun, defends) : -1;
    if (mine >= 0) [target, quarry] = [-1, because(REASON.sweeping, missiles.serial[mine])];
  }
  mounts.reason[mount] = hindranceOf(battle, unit, gun, mount, target >= 0 || quarry >= 0);
  if (target === mounts.target[mount] && quarry === mounts.quarry[mount]) return;
  if (target >= 0 && mounts.target[mount] >= 0 && !gun.laid) {
    const pause = units.commanded[unit] ? REACTION * (1 - units.tactics[unit]) : LEADERLESS_REACTION;
    mounts.cooldown[mount] = Math.max(mounts.cooldown[mount], pause);
  }
  mounts.target[mount] = target;
  mounts.quarry[mount] = quarry;
  mounts.aimAt[mount] = 0;
  if (battle.events && (target >= 0 || quarry >= 0))
    announceTarget(battle, unit, target >= 0 ? idOfUnit(battle, target) : idOfMissile(quarry), gun.id);
}

/** Each gun chooses among the targets that it can reach, by its role. */
export function chooseGunTargets(battle: Battle): void {
  const { firstMount } = battle.units;
  countIncoming(battle);
  seekTargets(battle);
  clearClaims(battle);
  listThreats(battle);
  const hasMines = laysMines(battle.rules);
  for (const unit of battle.active) {
    const hull = hullOfUnit(battle, unit);
    for (let number = 0; number < hull.guns.length; number++)
      chooseFor(battle, unit, hull, hull.guns[number], firstMount[unit] + number, hasMines);
    if (hull.battery.powered.length > 0) shareEnergy(battle, unit);
  }
}
