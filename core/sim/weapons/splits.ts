/** Projectiles that break up into those of another weapon. */
import { LIMITS } from '../../limits';
import { nextRandom } from '../../math/random';
import { cos, radians, sin } from '../../math/trig';
import { idOfUnit, isActive, secondsOf, type Battle } from '../battle';
import { TICK } from '../clock';
import type { Gun } from '../gun';
import { isCloakedFrom } from '../sensors/sight';
import { castBeam } from './beams';
import { FLIGHTS } from './flights';
import type { Origin } from './flights/flight';
import { hullsWithin } from './nearby';
import { gunAtStage, type Projectiles } from './projectiles';
import { canBeHit } from './rays';

interface Split {
  /** Of the pieces. */
  origin: Origin;
  /** The middle of their fan. */
  angle: number;
  /** The unit that it was following or has come near, or -1. */
  target: number;
  /** Whether it has counted as a hit. */
  hasHit: boolean;
}

/** Rows cannot be added to a table while it is being flown, so splits wait here until it has been. */
const waiting: Split[] = [];

/** Splits a projectile some share of the way along this tick's flight. `enemy` is the unit that it came near, or -1. */
export function queueSplit(
  battle: Battle,
  table: Projectiles,
  row: number,
  share: number,
  angle: number,
  enemy: number,
): void {
  const seconds = Math.min(TICK, table.life[row]) * share;
  const followed = 'target' in table ? table.target[row] : -1;
  const origin = {
    x: table.x[row] + table.vx[row] * seconds,
    y: table.y[row] + table.vy[row] * seconds,
    vx: table.vx[row],
    vy: table.vy[row],
    shooter: table.shooter[row],
    gun: table.gun[row],
    stage: table.stage[row] + 1,
  };
  waiting.push({
    origin,
    angle,
    target: isActive(battle, followed) ? followed : enemy,
    hasHit: table.pierced[row] > 0,
  });
}

/** For guided pieces that have nothing to follow: the nearest enemy within their range, or -1. */
function findTarget(battle: Battle, { x, y, shooter }: Origin, { range }: Gun): number {
  const faction = battle.units.faction[shooter];
  const isEnemy = (unit: number): boolean =>
    isActive(battle, unit) && canBeHit(battle, faction, unit) && !isCloakedFrom(battle, faction, unit);
  const near = hullsWithin(battle, x, y, range, isEnemy);
  return near.length > 0
    ? near.reduce((best, each) => (each.distance < best.distance ? each : best)).unit
    : -1;
}

function flash(battle: Battle, { x, y, shooter }: Origin, gun: Gun, angle: number): void {
  if (nextRandom(battle.state.random) >= gun.weapon.accuracy) return;
  const [dx, dy] = [cos(angle) * gun.range, sin(angle) * gun.range];
  const beam = { shooter, gun, x, y, dx, dy, missile: -1, share: 1, again: false, sustained: false };
  castBeam(battle, beam, 'fragment');
}

function release(battle: Battle, { origin, angle, target, hasHit }: Split): void {
  const { shots, missiles, state } = battle;
  const { shooter, x, y } = origin;
  const parent = gunAtStage(battle, shooter, origin.gun, origin.stage - 1);
  const gun = gunAtStage(battle, shooter, origin.gun, origin.stage);
  const { count: wanted, spread } = parent.weapon.split;
  const room = gun.instant ? wanted : LIMITS.shotsInFlight - shots.count - missiles.count;
  const count = Math.max(0, Math.min(wanted, room));
  if (count < wanted) state.heldFireAt ??= state.tick;
  // For accuracy, the pieces take the place of what they came from, as pellets do.
  const added = hasHit ? count : Math.max(0, count - 1);
  battle.units.shotsFired[shooter] += added;
  battle.events?.push({
    t: secondsOf(battle),
    type: 'split',
    unit: idOfUnit(battle, shooter),
    mount: gun.id,
    weapon: parent.weapon.id,
    x,
    y,
    count,
    shots: added,
  });
  const followed = gun.guided && target < 0 ? findTarget(battle, origin, gun) : target;
  for (let piece = 0; piece < count; piece++) {
    // Each takes a slice of the fan, so that they neither bunch nor always leave the same gaps.
    const own = angle + radians(spread) * ((piece + nextRandom(state.random)) / count - 0.5);
    if (gun.instant) flash(battle, origin, gun, own);
    else FLIGHTS[gun.flight].release?.(battle, origin, gun, own, followed);
  }
}

/** Sends off the pieces of all that has split since the last call. */
export function releasePieces(battle: Battle): void {
  if (waiting.length > 0) for (const split of waiting.splice(0)) release(battle, split);
}
