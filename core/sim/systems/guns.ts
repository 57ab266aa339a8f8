import { nextRandom } from '../../math/random';
import { cos, radians, sin, wrapAngle } from '../../math/trig';
import { clamp } from '../../math/vector';
import { hullOfUnit, idOfUnit, isActive, secondsOf, type Battle } from '../battle';
import { areHostile, setHostile } from '../hostility';
import { TICK, type Gun } from '../rules';
import { addRow } from '../table';
import { aim, solveAim } from './aim';
import { strike } from './damage';
import { castRay, contact, NOTHING } from './rays';

/** Whether a gun has ammunition and still stands on a living section. */
export function canFire({ mounts, sections, units }: Battle, unit: number, gun: Gun, mount: number): boolean {
  return (
    mounts.ammo[mount] !== 0 &&
    (gun.section < 0 || sections.health[units.firstSection[unit] + gun.section] > 0)
  );
}

/** Turns a turret toward `aim` as far as one tick allows. One with a dead zone never passes through it. */
function pivot({ mounts }: Battle, gun: Gun, mount: number): void {
  const swing = mounts.swing[mount];
  const allRound = gun.halfArc >= Math.PI;
  const wanted = allRound
    ? wrapAngle(aim.swing - swing)
    : clamp(aim.swing, -gun.halfArc, gun.halfArc) - swing;
  const next = swing + clamp(wanted, -gun.turnPerTick, gun.turnPerTick);
  mounts.swing[mount] = allRound ? wrapAngle(next) : next;
}

function launch(battle: Battle, unit: number, gun: Gun, number: number, barrel: number): void {
  const { shots, units, ledger } = battle;
  const { pellets, spread, speed, range } = gun.weapon;
  for (let pellet = 0; pellet < pellets; pellet++) {
    const angle = barrel + (nextRandom(ledger.random) - 0.5) * radians(spread);
    const shot = addRow(shots, shots.x);
    shots.x[shot] = aim.muzzleX;
    shots.y[shot] = aim.muzzleY;
    shots.vx[shot] = units.vx[unit] + cos(angle) * speed;
    shots.vy[shot] = units.vy[unit] + sin(angle) * speed;
    shots.life[shot] = range / speed;
    shots.shooter[shot] = unit;
    shots.gun[shot] = number;
  }
  units.shotsFired[unit] += pellets;
}

/** How far a beam that misses goes wide, in multiples of the aim's tolerance. */
const MISS_WIDTH = 2.5;

function fireBeam(battle: Battle, unit: number, gun: Gun, mount: number): void {
  const { mounts, units, ledger } = battle;
  const { accuracy, range } = gun.weapon;
  const roll = nextRandom(ledger.random);
  const wide = roll < accuracy ? 0 : aim.tolerance * MISS_WIDTH * (roll < (1 + accuracy) / 2 ? 1 : -1);
  // The barrel is within the tolerance already, so only `accuracy` decides whether the beam hits.
  const angle = units.heading[unit] + gun.facing + aim.swing + wide;
  const dx = cos(angle) * range;
  const dy = sin(angle) * range;
  const struck =
    roll < accuracy ? castRay(battle, units.faction[unit], aim.muzzleX, aim.muzzleY, dx, dy, 0) : NOTHING;
  const share = struck === NOTHING ? 1 : contact.share;
  mounts.beamX[mount] = aim.muzzleX + dx * share;
  mounts.beamY[mount] = aim.muzzleY + dy * share;
  units.shotsFired[unit]++;
  if (struck >= 0) strike(battle, unit, gun, struck, mounts.beamX[mount], mounts.beamY[mount]);
}

function fire(battle: Battle, unit: number, gun: Gun, number: number): void {
  const { mounts, units } = battle;
  const mount = units.firstMount[unit] + number;
  const victim = units.faction[mounts.target[mount]];
  // Only an order makes a gun choose a unit that is not an enemy. Firing on it starts the fight.
  if (!areHostile(battle, units.faction[unit], victim)) setHostile(battle, units.faction[unit], victim, true);
  battle.events?.push({
    t: secondsOf(battle),
    type: 'fire',
    unit: idOfUnit(battle, unit),
    mount: gun.id,
    weapon: gun.weapon.id,
  });
  mounts.firedAt[mount] = battle.ledger.tick;
  mounts.cooldown[mount] += gun.weapon.reload / gun.barrels;
  if (mounts.ammo[mount] > 0) mounts.ammo[mount]--;
  if (gun.weapon.kind === 'beam') fireBeam(battle, unit, gun, mount);
  else launch(battle, unit, gun, number, units.heading[unit] + gun.facing + mounts.swing[mount]);
}

/** Rounding must not put a reload of exactly fifteen ticks off until the sixteenth. */
const READY = 1e-9;

/** Guns reload, turn toward their targets, and fire when they bear. */
export function workGuns(battle: Battle): void {
  const { mounts, units } = battle;
  for (const unit of battle.active) {
    const { guns } = hullOfUnit(battle, unit);
    for (let number = 0, mount = units.firstMount[unit]; number < guns.length; number++, mount++) {
      const gun = guns[number];
      // What is left of a reload carries over to the next shot, but an idle gun saves nothing up.
      mounts.cooldown[mount] = mounts.cooldown[mount] > READY ? mounts.cooldown[mount] - TICK : 0;
      const engaged = isActive(battle, mounts.target[mount]);
      // A turret with nothing in reach follows its ship's target, to be ready when that comes near.
      const target = engaged ? mounts.target[mount] : units.target[unit];
      if (!isActive(battle, target) || !canFire(battle, unit, gun, mount)) continue;
      solveAim(battle, unit, gun, target);
      pivot(battle, gun, mount);
      if (!engaged || !aim.inRange || Math.abs(wrapAngle(aim.swing - mounts.swing[mount])) > aim.tolerance)
        continue;
      while (mounts.cooldown[mount] <= READY && mounts.ammo[mount] !== 0) fire(battle, unit, gun, number);
    }
  }
}
