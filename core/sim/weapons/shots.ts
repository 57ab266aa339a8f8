import { hullOfUnit, type Battle } from '../battle';
import { TICK, TICKS_PER_DECISION } from '../clock';
import { DERELICT } from '../state';
import { removeRows } from '../table';
import { MISSILE_RADIUS } from './aim';
import { rowOfMissile } from './missiles';
import { comesWithin, flyOn } from './rays';
import { detonate } from './detonations';

/** A shot that was fired at a missile bursts if it passes close to that one. */
function intercepts(battle: Battle, shot: number): boolean {
  const { shots, missiles } = battle;
  const row = rowOfMissile(battle, shots.quarry[shot]);
  if (row < 0) shots.quarry[shot] = -1;
  const byX = (shots.vx[shot] - missiles.vx[row]) * TICK;
  const byY = (shots.vy[shot] - missiles.vy[row]) * TICK;
  if (
    row < 0 ||
    !comesWithin(MISSILE_RADIUS, shots.x[shot] - missiles.x[row], shots.y[shot] - missiles.y[row], byX, byY)
  )
    return false;
  const shooter = shots.shooter[shot];
  const gun = hullOfUnit(battle, shooter).guns[shots.gun[shot]];
  detonate(battle, { shooter, gun, unit: -1, missile: row, x: missiles.x[row], y: missiles.y[row] });
  return true;
}

/** How far along a stretch that starts at (x, y) from a centre, and comes within the radius, it first does. */
function shareBefore(radius: number, x: number, y: number, dx: number, dy: number): number {
  const outside = Math.max(0, x * x + y * y - radius * radius);
  const toward = -(x * dx + y * dy);
  return (
    outside && outside / (toward + Math.sqrt(Math.max(0, toward * toward - (dx * dx + dy * dy) * outside)))
  );
}

/**
 * Finds when in the next ticks a shot could first meet something, wherever units go within their
 * leeway. Neutrals count too, since they may turn hostile meanwhile.
 */
function lookAhead({ space, units, rules, shots, state }: Battle, shot: number, ticks: number): void {
  const { grid, obstacles, circles } = space;
  const side = rules.sides[units.faction[shots.shooter[shot]]];
  const x = shots.x[shot];
  const y = shots.y[shot];
  const dx = shots.vx[shot] * ticks * TICK;
  const dy = shots.vy[shot] * ticks * TICK;
  let least = 1;
  let near = 0;
  let only = -1;
  for (let i = grid.searchAlong(x, y, dx, dy) - 1; i >= 0; i--) {
    const unit = grid.found[i];
    if (circles[unit * 4 + 3] === side) continue;
    const fromX = x - circles[unit * 4];
    const fromY = y - circles[unit * 4 + 1];
    const radius = circles[unit * 4 + 2];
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
}
