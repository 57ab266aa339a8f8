/**
 * The damage that is on its way to each unit, as a share of what would destroy it. It is counted anew at each
 * decision, and each launch adds to it. The estimates err on the low side, so that no target is left too soon.
 */
import { hitDamageOf } from '../../content/definitions/rate-of-fire';
import { ROLES } from '../../content/definitions/turret';
import { weaponTraitsOf } from '../../content/definitions/weapon-kinds';
import { comesWithin } from '../../math/clearance';
import { cos, sin } from '../../math/trig';
import { length } from '../../math/vector';
import { hullOfUnit, isPresent, type Battle } from '../battle';
import { TICK } from '../clock';
import { damagePerSecond, timeToFly, type Gun } from '../gun';
import { DESTROYED } from '../state';
import { accuracyOf } from './marksmanship';
import { gunOfProjectile, type Projectiles } from './projectiles';

const POINT_DEFENSE = ROLES.indexOf('point-defense');
const OFFENSE = ROLES.indexOf('offense');

/** Shares that add up to one may fall short of it by rounding. */
export const KILL = 1 - 1e-9;
/** The chance of what may as well miss as hit: a fan of pieces, or a guided weapon that is slower than its target. */
const EVEN = 0.5;
/** The share of its acceleration by which a ship is taken to stray from its course. */
const DODGE = 0.25;

/** Whether a gun in a role fires on the missiles that are aimed at its ship. */
export function stopsMissiles(gun: Gun, role: number): boolean {
  const isPointDefense =
    role === POINT_DEFENSE || (gun.flak && role !== OFFENSE && gun.savesFor.length === 0);
  return isPointDefense && gun.stopsMissiles && gun.weapon.vsHull > 0;
}

export function isAsGoodAsDead({ units }: Battle, unit: number): boolean {
  return units.incoming[unit] >= KILL || units.fate[unit] === DESTROYED;
}

function depthOf(amount: number, factor: number): number {
  return amount > 0 ? amount / factor : 0;
}

/** How many hits of a gun's payload surely destroy a unit, wherever they strike. */
function hitsToDestroy(battle: Battle, shooter: number, { payload: { weapon } }: Gun, unit: number): number {
  const { units, sections, state } = battle;
  const damage =
    hitDamageOf(weapon) *
    units.damageDealtFactor[shooter] *
    units.damageTakenFactor[unit] *
    (state.tick < units.defendUntil[unit] ? 1 - units.defendShare[unit] : 1);
  const built = hullOfUnit(battle, unit).sections;
  let shield = depthOf(units.shield[unit], weapon.vsShield);
  let hits = 0;
  let vital = 0;
  for (let i = 0, row = units.firstSection[unit]; i < built.length; i++, row++) {
    if (sections.health[row] <= 0) continue;
    const depth = depthOf(sections.armor[row], weapon.vsArmor) + sections.health[row] / weapon.vsHull;
    hits += Math.ceil((shield + depth) / damage);
    shield = 0;
    vital += Number(built[i].vital);
  }
  // All vital sections but one may be left a hit short.
  return Math.max(1, hits - Math.max(0, vital - 1));
}

/** The chance that a missile gets through a unit's point defense, from some distance. */
function survivalOf(battle: Battle, gun: Gun, health: number, unit: number, distance: number): number {
  if (health <= 0) return 1;
  const { mounts, units } = battle;
  const { guns } = hullOfUnit(battle, unit);
  let stopped = 0;
  for (let i = 0, mount = units.firstMount[unit]; i < guns.length; i++, mount++) {
    const guard = guns[i];
    if (!stopsMissiles(guard, mounts.role[mount]) || !mounts.working[mount] || mounts.ammo[mount] === 0)
      continue;
    const perSecond = Math.min(guard.shotsPerSecond, (damagePerSecond(guard) * guard.weapon.vsHull) / health);
    stopped += (perSecond * Math.min(guard.range, distance)) / gun.speed;
  }
  return 1 / (1 + stopped);
}

/** The chance that a unit is still in the way of an unguided shot after some seconds. */
function steadinessOf(battle: Battle, gun: Gun, unit: number, seconds: number): number {
  const { radius, acceleration } = hullOfUnit(battle, unit);
  const stray = (acceleration * battle.units.drive[unit] * DODGE * seconds * seconds) / 2;
  return Math.min(1, (radius + gun.fuse) / (stray + 1e-9));
}

function homingOf(battle: Battle, gun: Gun, unit: number): number {
  return hullOfUnit(battle, unit).speed * battle.units.drive[unit] > gun.speed ? EVEN : 1;
}

/** The share of a kill that one shot makes if it arrives. */
function shareOfShot(battle: Battle, shooter: number, gun: Gun, unit: number): number {
  const { weapon, count } = gun.payload;
  const isFan = weapon !== gun.weapon && !weaponTraitsOf(weapon).guided;
  return Math.min(1, (count * (isFan ? EVEN : 1)) / hitsToDestroy(battle, shooter, gun, unit));
}

/** The share of a kill to expect from a gun's next burst. */
export function shareOfBurst(battle: Battle, shooter: number, gun: Gun, unit: number): number {
  const { x, y } = battle.units;
  const distance = length(x[unit] - x[shooter], y[unit] - y[shooter]);
  const aimed = gun.instant
    ? accuracyOf(battle, shooter, gun.weapon)
    : gun.guided
      ? homingOf(battle, gun, unit)
      : steadinessOf(battle, gun, unit, timeToFly(gun, distance));
  const chance = aimed * survivalOf(battle, gun, gun.missileHealth, unit, distance);
  return Math.min(1, gun.weapon.burst * shareOfShot(battle, shooter, gun, unit)) * chance;
}

/** The chance that a projectile gets to a unit, if nothing shoots it down. */
function chanceToArrive(battle: Battle, table: Projectiles, row: number, gun: Gun, unit: number): number {
  const { units } = battle;
  const [x, y] = [table.x[row] - units.x[unit], table.y[row] - units.y[unit]];
  const distance = length(x, y) + 1e-9;
  const life = table.life[row];
  const { radius } = hullOfUnit(battle, unit);
  if (gun.guided) {
    const closing = gun.speed + (units.vx[unit] * x + units.vy[unit] * y) / distance;
    return closing * life >= distance - radius ? homingOf(battle, gun, unit) : 0;
  }
  let [vx, vy] = [table.vx[row] - units.vx[unit], table.vy[row] - units.vy[unit]];
  if ('pace' in table) {
    // A rocket is taken at its mean speed over the rest of the way.
    const pace = table.pace[row];
    const gain = Math.max(0, distance / timeToFly(gun, distance) - pace, (gun.speed - pace) / 2);
    vx += cos(table.heading[row]) * gain;
    vy += sin(table.heading[row]) * gain;
  }
  const isOnCourse = comesWithin(radius + gun.fuse, x, y, vx * life, vy * life);
  return isOnCourse ? steadinessOf(battle, gun, unit, distance / (length(vx, vy) + 1e-9)) : 0;
}

/** Adds a projectile to what is on its way to the unit that it is aimed at. */
export function countProjectile(battle: Battle, table: Projectiles, row: number): void {
  const { units } = battle;
  const unit = table.aimedAt[row];
  if (!isPresent(battle, unit)) return;
  const gun = gunOfProjectile(battle, table, row);
  let chance = chanceToArrive(battle, table, row, gun, unit);
  if (chance === 0 || gun.payload.weapon.damage === 0) return;
  // Point defense fires only on what is guided.
  if (gun.guided && 'health' in table) {
    const distance = length(table.x[row] - units.x[unit], table.y[row] - units.y[unit]);
    chance *= survivalOf(battle, gun, table.health[row], unit, distance);
  }
  units.incoming[unit] += (chance * shareOfShot(battle, table.shooter[row], gun, unit)) / gun.weapon.pellets;
}

/** Counts the rows that a heavy gun has just added to a table, from `first` on. */
export function countLaunch(battle: Battle, table: Projectiles, first: number, target: number): void {
  for (let row = first; row < table.count; row++) {
    table.aimedAt[row] = target;
    countProjectile(battle, table, row);
  }
}

/** Whether a gun is winding up, or is in the burst or the beam that follows. Its damage has been counted then. */
export function isCommitted({ mounts }: Battle, gun: Gun, mount: number): boolean {
  return mounts.beamLeft[mount] > 0 || (gun.weapon.charge > 0 && mounts.burstLeft[mount] > 0);
}

/** Adds what is left of a wind-up or a beam to what is on its way to the gun's target. */
export function countCommitted(battle: Battle, shooter: number, gun: Gun, mount: number): void {
  const { mounts, units } = battle;
  const unit = mounts.target[mount];
  if (!gun.heavy || unit < 0 || !isCommitted(battle, gun, mount)) return;
  const burning = mounts.beamLeft[mount] > 0 && mounts.beamWide[mount] === 0;
  const shots = mounts.burstLeft[mount] + (burning ? (mounts.beamLeft[mount] * TICK) / gun.duration : 0);
  units.incoming[unit] += (shareOfBurst(battle, shooter, gun, unit) * shots) / gun.weapon.burst;
}

export function countIncoming(battle: Battle): void {
  const { units, shots, missiles } = battle;
  units.incoming.fill(0, 0, units.count);
  for (let row = 0; row < shots.count; row++)
    if (shots.aimedAt[row] >= 0) countProjectile(battle, shots, row);
  for (let row = 0; row < missiles.count; row++) {
    // Pieces follow a target that no gun gave them, and a guided weapon may have lost its own.
    const followed = missiles.target[row];
    if (followed >= 0) missiles.aimedAt[row] = followed;
    if (followed >= 0 || (missiles.aimedAt[row] >= 0 && !gunOfProjectile(battle, missiles, row).guided))
      countProjectile(battle, missiles, row);
  }
  for (const unit of battle.active) {
    const { guns, battery } = hullOfUnit(battle, unit);
    for (const number of battery.timed)
      countCommitted(battle, unit, guns[number], units.firstMount[unit] + number);
  }
}
