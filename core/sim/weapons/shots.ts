import { comesWithin, shareBefore } from '../../math/clearance';
import { clamp } from '../../math/vector';
import type { Battle } from '../battle';
import { TICK, TICKS_PER_DECISION } from '../clock';
import { DERELICT } from '../state';
import { removeRows } from '../table';
import { MISSILE_RADIUS } from './aim';
import { detonate } from './detonations';
import { flyOn } from './fly-on';
import { rowOfMissile } from './missiles';
import { searchAround } from './nearby';
import { forgetPierced } from './piercing';
import { canSplit, gunOfProjectile, marginOf } from './projectiles';
import { releasePieces } from './splits';

/** A shot that was fired at a missile or a mine strikes it if it passes close, or bursts as near as its fuse says. */
function intercepts(battle: Battle, shot: number): boolean {
  const { shots, missiles } = battle;
  const row = rowOfMissile(battle, shots.quarry[shot]);
  if (row < 0) {
    shots.quarry[shot] = -1;
    return false;
  }
  const fuse = battle.rules.hasSpecialShots ? gunOfProjectile(battle, shots, shot).weapon.fuse : 0;
  const radius = Math.max(MISSILE_RADIUS, fuse);
  const fromX = shots.x[shot] - missiles.x[row];
  const fromY = shots.y[shot] - missiles.y[row];
  const dx = (shots.vx[shot] - missiles.vx[row]) * TICK;
  const dy = (shots.vy[shot] - missiles.vy[row]) * TICK;
  if (!comesWithin(radius, fromX, fromY, dx, dy)) return false;
  const gun = gunOfProjectile(battle, shots, shot);
  const bursts = fuse > MISSILE_RADIUS && gun.weapon.blastRadius > 0;
  const share = shareBefore(radius, fromX, fromY, dx, dy);
  detonate(battle, {
    shooter: shots.shooter[shot],
    gun,
    unit: -1,
    missile: bursts ? -1 : row,
    x: bursts ? shots.x[shot] + dx * share : missiles.x[row],
    y: bursts ? shots.y[shot] + dy * share : missiles.y[row],
    dx,
    dy,
    again: shots.pierced[shot] > 0,
  });
  return true;
}

/**
 * Finds when in the next ticks a shot could first meet something, wherever units go within their
 * leeway. Neutrals count too, since they may turn hostile meanwhile.
 */
function lookAhead(battle: Battle, shot: number, ticks: number): void {
  const { space, units, rules, shots, state } = battle;
  const { grid, obstacles, circles } = space;
  const side = rules.sides[units.faction[shots.shooter[shot]]];
  const x = shots.x[shot];
  const y = shots.y[shot];
  const dx = shots.vx[shot] * ticks * TICK;
  const dy = shots.vy[shot] * ticks * TICK;
  const weapon = rules.hasSpecialShots ? gunOfProjectile(battle, shots, shot).weapon : undefined;
  const margin = weapon ? marginOf(weapon, shots.stage[shot]) : 0;
  // One that splits at the end of its range must be awake for that.
  let least =
    weapon && canSplit(weapon, shots.stage[shot]) ? clamp((shots.life[shot] / TICK - 1) / ticks, 0, 1) : 1;
  let near = 0;
  let only = -1;
  const count = margin > 0 ? searchAround(battle, x, y, dx, dy, margin) : grid.searchAlong(x, y, dx, dy);
  for (let i = count - 1; i >= 0; i--) {
    const unit = grid.found[i];
    if (circles[unit * 4 + 3] === side) continue;
    const fromX = x - circles[unit * 4];
    const fromY = y - circles[unit * 4 + 1];
    const radius = circles[unit * 4 + 2] + margin;
    if (!comesWithin(radius, fromX, fromY, dx, dy) || units.status[unit] > DERELICT) continue;
    least = Math.min(least, shareBefore(radius, fromX, fromY, dx, dy));
    only = unit;
    near++;
  }
  for (let i = rules.obstacles.length > 0 ? obstacles.searchAlong(x, y, dx, dy) - 1 : -1; i >= 0; i--) {
    const rock = rules.obstacles[obstacles.found[i]];
    if (!comesWithin(rock.extent, x - rock.x, y - rock.y, dx, dy)) continue;
    least = Math.min(least, shareBefore(rock.extent, x - rock.x, y - rock.y, dx, dy));
    near = 2;
  }
  shots.due[shot] = state.tick + Math.floor(least * ticks);
  shots.near[shot] = near === 1 ? only : -1;
}

const spent: number[] = [];

/**
 * Shots fly for one tick, or for what is left of their range, and strike the first thing in their way.
 * Each looks ahead as far as the next decision, and is not tested again while its way is known to be clear.
 */
export function flyShots(battle: Battle): void {
  const { shots } = battle;
  const { x, y, vx, vy, life, due, near, quarry, count } = shots;
  const { tick } = battle.state;
  const ticksLeft = TICKS_PER_DECISION - ((tick - 1) % TICKS_PER_DECISION);
  battle.missileIndex.forget();
  for (let shot = 0; shot < count; shot++) if (due[shot] < 0) lookAhead(battle, shot, ticksLeft);
  for (let shot = 0; shot < count; shot++) {
    if (
      (quarry[shot] >= 0 && intercepts(battle, shot)) ||
      (due[shot] <= tick && flyOn(battle, shots, shot, near[shot]))
    )
      life[shot] = 0;
  }
  spent.length = 0;
  for (let shot = 0; shot < count; shot++) {
    x[shot] += vx[shot] * TICK;
    y[shot] += vy[shot] * TICK;
    life[shot] -= TICK;
    if (life[shot] <= 0) spent.push(shot);
  }
  removeRows(shots, spent);
  releasePieces(battle);
  if (ticksLeft === 1) forgetPierced(battle);
}
