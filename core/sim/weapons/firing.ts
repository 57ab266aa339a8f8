import { LIMITS } from '../../limits';
import { idOfFaction, idOfUnit, secondsOf, type Battle } from '../battle';
import { READY } from '../clock';
import type { Gun } from '../gun';
import { areHostile, setHostility } from '../hostility';
import { castRay, SCENERY } from './rays';
import { recomputeStats } from '../damage/recompute-stats';
import { countShot } from './bursts';
import { canPay, pay } from './energy';
import { aim } from './firing-solution';
import { FLIGHTS } from './flights';
import { countCommitted, countLaunch } from './incoming';
import { windUp } from './wind-up';

/** Whether solid scenery would stop a shot at what `aim` holds. Captains spend no ammunition on that. */
export function isScreened(battle: Battle, unit: number, gun: Gun): boolean {
  if (battle.rules.obstacles.length === 0 || gun.passesScenery) return false;
  return (
    castRay(battle, battle.units.faction[unit], aim.muzzleX, aim.muzzleY, aim.x, aim.y, 0, true) === SCENERY
  );
}

export function spendRound(battle: Battle, unit: number, gun: Gun, mount: number): void {
  const { cooldown, ready, ammo } = battle.mounts;
  cooldown[mount] += gun.timed ? countShot(battle, gun, mount) : gun.pause;
  if (ready[mount] > 0) ready[mount]--;
  if (ammo[mount] > 0 && --ammo[mount] === 0) recomputeStats(battle, unit);
}

function fireBarrel(battle: Battle, unit: number, gun: Gun, mount: number): void {
  const { mounts, units } = battle;
  const own = units.faction[unit];
  const victim = mounts.target[mount] < 0 ? -1 : units.faction[mounts.target[mount]];
  // Only an order makes a gun choose a unit that is not an enemy. Firing on it starts the fight.
  if (victim >= 0 && !areHostile(battle, own, victim)) {
    setHostility(battle, own, victim, true);
    battle.events?.push({
      t: secondsOf(battle),
      type: 'hostile',
      unit: idOfUnit(battle, unit),
      faction: idOfFaction(battle, own),
      against: idOfFaction(battle, victim),
    });
  }
  const shots = gun.instant ? 1 : gun.weapon.pellets;
  battle.events?.push({
    t: secondsOf(battle),
    type: 'fire',
    unit: idOfUnit(battle, unit),
    mount: gun.id,
    weapon: gun.weapon.id,
    shots,
  });
  units.shotsFired[unit] += shots;
  mounts.firedAt[mount] = battle.state.tick;
  mounts.fired[mount]++;
  mounts.barrel[mount] = (mounts.barrel[mount] + 1) % gun.barrels;
  spendRound(battle, unit, gun, mount);
  if (gun.weapon.energy > 0) pay(battle, unit, gun, mount);
  const firstShot = battle.shots.count;
  const firstMissile = battle.missiles.count;
  FLIGHTS[gun.flight].launch(battle, unit, gun, mount);
  if (!gun.heavy) return;
  countLaunch(battle, battle.shots, firstShot, mounts.target[mount]);
  countLaunch(battle, battle.missiles, firstMissile, mounts.target[mount]);
  if (gun.weapon.charge === 0) countCommitted(battle, unit, gun, mount);
}

/** Fires each barrel that is ready at what `aim` holds, or starts its wind-up. Short of energy, or at the limit on shots in flight, the gun waits. */
export function fire(battle: Battle, unit: number, gun: Gun, number: number): void {
  const { mounts, shots, missiles, state } = battle;
  const mount = battle.units.firstMount[unit] + number;
  while (mounts.cooldown[mount] <= READY && mounts.ammo[mount] !== 0 && mounts.ready[mount] !== 0) {
    if (gun.weapon.energy > 0 && !canPay(battle, unit, gun, mount)) return;
    if (gun.timed && windUp(battle, gun, mount)) {
      countCommitted(battle, unit, gun, mount);
      continue;
    }
    if (!gun.instant && shots.count + missiles.count + gun.weapon.pellets > LIMITS.shotsInFlight) {
      state.heldFireAt ??= state.tick;
      return;
    }
    fireBarrel(battle, unit, gun, mount);
  }
}
