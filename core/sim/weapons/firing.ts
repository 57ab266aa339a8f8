import { LIMITS } from '../../limits';
import { nextRandom } from '../../math/random';
import { cos, radians, sin } from '../../math/trig';
import { idOfFaction, idOfUnit, secondsOf, type Battle } from '../battle';
import { READY } from '../clock';
import { timeToFly, type Gun } from '../gun';
import { areHostile, setHostile } from '../hostility';
import { addRow } from '../table';
import { aim } from './aim';
import { strike } from '../damage/damage';
import { rowOfMissile, strikeMissile } from './missiles';
import { castRay, contact, NOTHING, SCENERY } from './rays';
import { recomputeStats } from '../damage/recompute-stats';

/** The share of scatter and of misses that the best crew is spared. */
const BEST_WEAPONRY = 0.75;
/** Without a bridge, shots scatter this many degrees more, and this share of beams miss that would have hit. */
const LEADERLESS_SPREAD = 4;
const LEADERLESS_MISSES = 0.3;
/** How far a beam that misses goes wide, in multiples of the aim's tolerance. */
const MISS_WIDTH = 2.5;

function spreadOf({ units }: Battle, unit: number, { spread, pellets }: Gun['weapon']): number {
  if (!units.commanded[unit]) return radians(spread + LEADERLESS_SPREAD);
  // A shotgun's cone is meant, so skill does not narrow it.
  return radians(pellets > 1 ? spread : spread * (1 - BEST_WEAPONRY * units.weaponry[unit]));
}

function launch(battle: Battle, unit: number, gun: Gun, number: number, mount: number): void {
  const { shots, missiles, units, mounts, state } = battle;
  const barrel = units.heading[unit] + gun.facing + mounts.swing[mount];
  const spread = spreadOf(battle, unit, gun.weapon);
  const isPowered = gun.flight !== 'straight';
  for (let pellet = 0; pellet < gun.weapon.pellets; pellet++) {
    const angle = barrel + (nextRandom(state.random) - 0.5) * spread;
    if (isPowered) {
      const row = addRow(missiles, missiles.x);
      missiles.x[row] = aim.muzzleX;
      missiles.y[row] = aim.muzzleY;
      missiles.vx[row] = units.vx[unit];
      missiles.vy[row] = units.vy[unit];
      missiles.life[row] = gun.guided ? gun.weapon.lifetime : timeToFly(gun, gun.range);
      missiles.shooter[row] = unit;
      missiles.gun[row] = number;
      missiles.serial[row] = ++state.missiles;
      missiles.heading[row] = angle;
      missiles.pace[row] = 0;
      missiles.health[row] = gun.missileHealth;
      missiles.target[row] = gun.guided ? mounts.target[mount] : -1;
    } else {
      const row = addRow(shots, shots.x);
      shots.x[row] = aim.muzzleX;
      shots.y[row] = aim.muzzleY;
      shots.vx[row] = units.vx[unit] + cos(angle) * gun.speed;
      shots.vy[row] = units.vy[unit] + sin(angle) * gun.speed;
      shots.life[row] = gun.range / gun.speed;
      shots.shooter[row] = unit;
      shots.gun[row] = number;
      shots.quarry[row] = mounts.quarry[mount];
      shots.due[row] = -1;
    }
  }
}

function fireBeam(battle: Battle, unit: number, gun: Gun, mount: number): void {
  const { mounts, units, state } = battle;
  const skilled = 1 - (1 - gun.weapon.accuracy) * (1 - BEST_WEAPONRY * units.weaponry[unit]);
  const accuracy = units.commanded[unit] ? skilled : gun.weapon.accuracy * (1 - LEADERLESS_MISSES);
  const roll = nextRandom(state.random);
  const hits = roll < accuracy;
  const wide = hits ? 0 : aim.tolerance * MISS_WIDTH * (roll < (1 + accuracy) / 2 ? 1 : -1);
  // The barrel is within the tolerance already, so only the accuracy decides whether the beam hits.
  const angle = units.heading[unit] + gun.facing + aim.swing + wide;
  const missile = hits && mounts.quarry[mount] >= 0 ? rowOfMissile(battle, mounts.quarry[mount]) : -1;
  const reach = missile >= 0 ? aim.distance : gun.range;
  const dx = cos(angle) * reach;
  const dy = sin(angle) * reach;
  const struck = hits
    ? castRay(battle, units.faction[unit], aim.muzzleX, aim.muzzleY, dx, dy, 0, true)
    : NOTHING;
  const share = struck === NOTHING ? 1 : contact.share;
  mounts.beamX[mount] = aim.muzzleX + dx * share;
  mounts.beamY[mount] = aim.muzzleY + dy * share;
  if (struck >= 0) strike(battle, unit, gun, struck, mounts.beamX[mount], mounts.beamY[mount]);
  else if (struck === NOTHING && missile >= 0) strikeMissile(battle, unit, gun, missile);
}

/** Whether solid scenery would stop a shot at what `aim` holds. Crews spend no ammunition on that. */
export function isScreened(battle: Battle, unit: number, gun: Gun): boolean {
  if (battle.rules.obstacles.length === 0 || gun.passesScenery) return false;
  return (
    castRay(battle, battle.units.faction[unit], aim.muzzleX, aim.muzzleY, aim.x, aim.y, 0, true) === SCENERY
  );
}

export function spendRound(battle: Battle, unit: number, gun: Gun, mount: number): void {
  const { cooldown, ready, ammo } = battle.mounts;
  cooldown[mount] += gun.weapon.reload / gun.barrels;
  if (ready[mount] > 0) ready[mount]--;
  if (ammo[mount] > 0 && --ammo[mount] === 0) recomputeStats(battle, unit);
}

function fireBarrel(battle: Battle, unit: number, gun: Gun, number: number, mount: number): void {
  const { mounts, units } = battle;
  const own = units.faction[unit];
  const victim = mounts.target[mount] < 0 ? -1 : units.faction[mounts.target[mount]];
  // Only an order makes a gun choose a unit that is not an enemy. Firing on it starts the fight.
  if (victim >= 0 && !areHostile(battle, own, victim)) {
    setHostile(battle, own, victim, true);
    battle.events?.push({
      t: secondsOf(battle),
      type: 'hostile',
      unit: idOfUnit(battle, unit),
      faction: idOfFaction(battle, own),
      against: idOfFaction(battle, victim),
    });
  }
  const shots = gun.flight === 'instant' ? 1 : gun.weapon.pellets;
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
  if (gun.flight === 'instant') fireBeam(battle, unit, gun, mount);
  else launch(battle, unit, gun, number, mount);
}

/** Fires each barrel that is ready at what `aim` holds. At the limit on shots in flight, the gun waits. */
export function fire(battle: Battle, unit: number, gun: Gun, number: number): void {
  const { mounts, shots, missiles, state } = battle;
  const mount = battle.units.firstMount[unit] + number;
  while (mounts.cooldown[mount] <= READY && mounts.ammo[mount] !== 0 && mounts.ready[mount] !== 0) {
    if (
      gun.flight !== 'instant' &&
      shots.count + missiles.count + gun.weapon.pellets > LIMITS.shotsInFlight
    ) {
      state.heldFireAt ??= state.tick;
      return;
    }
    fireBarrel(battle, unit, gun, number, mount);
  }
}
