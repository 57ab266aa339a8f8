import { atan2, cos, sin, wrapAngle } from '../../math/trig';
import { clamp, length } from '../../math/vector';
import { hullOfUnit, idOfUnit, secondsOf, type Battle } from '../battle';
import { TICK } from '../clock';
import type { Gun } from '../gun';
import { keepRows } from '../table';
import { timeToMeet } from './aim';
import { canBeHit, flyOn } from './rays';

/** Seconds for which a guided weapon flies on once its target is gone. */
const AIMLESS_SECONDS = 1.5;

export function idOfMissile(serial: number): string {
  return `shot:${serial}`;
}

/** The row of the missile with a serial, or -1 when it is gone. */
export function rowOfMissile({ missiles }: Battle, serial: number): number {
  let low = 0;
  let high = missiles.count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (missiles.serial[middle] < serial) low = middle + 1;
    else high = middle;
  }
  return low < missiles.count && missiles.serial[low] === serial && missiles.life[low] > 0 ? low : -1;
}

export function strikeMissile(battle: Battle, shooter: number, gun: Gun, row: number): void {
  const { missiles, units } = battle;
  const damage = Math.min(missiles.health[row], gun.weapon.damage * units.damageDealtFactor[shooter]);
  missiles.health[row] -= damage;
  units.hits[shooter]++;
  units.damageDealt[shooter] += damage;
  const where = {
    t: secondsOf(battle),
    unit: idOfUnit(battle, shooter),
    target: idOfMissile(missiles.serial[row]),
    x: missiles.x[row],
    y: missiles.y[row],
  };
  battle.events?.push({
    ...where,
    type: 'hit',
    mount: gun.id,
    weapon: gun.weapon.id,
    section: null,
    module: null,
    damage,
    shield: 0,
    armor: 0,
  });
  if (missiles.health[row] > 0) return;
  missiles.life[row] = 0;
  battle.events?.push({ ...where, type: 'intercept' });
}

/** A rocket burns along its heading, on top of its ship's velocity, until it has its speed. */
function burn({ missiles }: Battle, row: number, { speed, acceleration }: Gun): void {
  const gain = Math.min(acceleration * TICK, speed - missiles.pace[row]);
  missiles.pace[row] += gain;
  missiles.vx[row] += cos(missiles.heading[row]) * gain;
  missiles.vy[row] += sin(missiles.heading[row]) * gain;
}

/** The target's place and velocity as the weapon that is being guided sees them. */
const mark = { x: 0.5, y: 0.5, vx: 0.5, vy: 0.5 };

function turnToward({ missiles }: Battle, row: number, { steering }: Gun, angle: number): number {
  const error = wrapAngle(angle - missiles.heading[row]);
  const turn = clamp(error, -steering * TICK, steering * TICK);
  missiles.heading[row] = wrapAngle(missiles.heading[row] + turn);
  return error - turn;
}

/** Each tick, a missile sheds this share of whatever velocity is not along its nose. */
const GRIP = 0.25;

/** A missile goes where it points. It slows when it must, so that the target is never inside its turning circle. */
function guideMissile(battle: Battle, row: number, gun: Gun): void {
  const { missiles } = battle;
  const distance = length(mark.x, mark.y);
  const time = Math.min(timeToMeet(mark.x, mark.y, mark.vx, mark.vy, gun.speed), (2 * distance) / gun.speed);
  const error = Math.abs(
    turnToward(battle, row, gun, atan2(mark.y + mark.vy * time, mark.x + mark.vx * time)),
  );
  const tightest =
    gun.steering > 0 ? (gun.steering * distance) / (2.5 * Math.min(1, error) + 1e-9) : Infinity;
  const before = missiles.pace[row];
  const pace = (missiles.pace[row] = Math.min(
    gun.speed,
    before + gun.acceleration * TICK,
    Math.max(tightest, before * 0.9),
  ));
  const c = cos(missiles.heading[row]);
  const s = sin(missiles.heading[row]);
  missiles.vx[row] = c * pace + (missiles.vx[row] - c * before) * (1 - GRIP);
  missiles.vy[row] = s * pace + (missiles.vy[row] - s * before) * (1 - GRIP);
}

/** Proportional navigation: the sideways thrust that cancels this multiple of the miss to come. */
const NAVIGATION = 3;

/**
 * A torpedo keeps its momentum, and can only thrust along its nose. It tilts off the line of sight by
 * just what cancels the miss that it is heading for, so its path is one smooth curve.
 */
function guideTorpedo(battle: Battle, row: number, gun: Gun): void {
  const { missiles } = battle;
  const { vx, vy } = missiles;
  const distance = length(mark.x, mark.y) + 1e-9;
  const [towardX, towardY] = [mark.x / distance, mark.y / distance];
  const closing = (vx[row] - mark.vx) * towardX + (vy[row] - mark.vy) * towardY;
  const crossing = (mark.vy - vy[row]) * towardX - (mark.vx - vx[row]) * towardY;
  const time = Math.max(TICK, distance / Math.max(closing, gun.speed / 2));
  const aside = clamp((NAVIGATION * crossing) / time / gun.acceleration, -1, 1);
  const error = turnToward(
    battle,
    row,
    gun,
    atan2(towardY, towardX) + atan2(aside, Math.sqrt(1 - aside * aside)) * 0.9,
  );
  const thrust = gun.acceleration * TICK * Math.max(0, cos(error));
  const most = Math.max(gun.speed, length(vx[row], vy[row]) - thrust);
  vx[row] += cos(missiles.heading[row]) * thrust;
  vy[row] += sin(missiles.heading[row]) * thrust;
  const speed = length(vx[row], vy[row]);
  missiles.pace[row] = Math.min(speed, most);
  if (speed <= most) return;
  vx[row] *= most / speed;
  vy[row] *= most / speed;
}

function guide(battle: Battle, row: number, gun: Gun): void {
  const { missiles, units, sines, cosines } = battle;
  const target = missiles.target[row];
  if (target < 0) return;
  if (!canBeHit(battle, units.faction[missiles.shooter[row]], target)) {
    missiles.target[row] = -1;
    missiles.life[row] = Math.min(missiles.life[row], AIMLESS_SECONDS);
    return;
  }
  const { heart } = hullOfUnit(battle, target);
  mark.x = units.x[target] + heart.x * cosines[target] - heart.y * sines[target] - missiles.x[row];
  mark.y = units.y[target] + heart.x * sines[target] + heart.y * cosines[target] - missiles.y[row];
  mark.vx = units.vx[target];
  mark.vy = units.vy[target];
  (gun.flight === 'torpedo' ? guideTorpedo : guideMissile)(battle, row, gun);
}

/** Rockets, missiles and torpedoes are driven, fly for one tick, and strike the first thing in their way. */
export function flyMissiles(battle: Battle): void {
  const { missiles } = battle;
  const { x, y, vx, vy, life, shooter } = missiles;
  let spent = false;
  for (let row = 0; row < missiles.count; row++) {
    if (life[row] > 0) {
      const gun = hullOfUnit(battle, shooter[row]).guns[missiles.gun[row]];
      if (gun.guided) guide(battle, row, gun);
      else burn(battle, row, gun);
      const stopped = flyOn(battle, missiles, row, -1);
      x[row] += vx[row] * TICK;
      y[row] += vy[row] * TICK;
      life[row] = stopped ? 0 : life[row] - TICK;
    }
    spent ||= life[row] <= 0;
  }
  if (spent) keepRows(missiles, (row) => life[row] > 0);
}
