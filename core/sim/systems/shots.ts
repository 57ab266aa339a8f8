import { hullOfUnit, type Battle } from '../battle';
import { TICK, TICKS_PER_DECISION } from '../clock';
import { removeRows } from '../table';
import { MISSILE_RADIUS } from './aim';
import { rowOfMissile, strikeMissile } from './missiles';
import { comesWithin, flyOn, shareClear } from './rays';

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
  strikeMissile(
    battle,
    shots.shooter[shot],
    hullOfUnit(battle, shots.shooter[shot]).guns[shots.gun[shot]],
    row,
  );
  return true;
}

const spent: number[] = [];

/**
 * Shots fly for one tick, or for what is left of their range, and strike the first thing in their way.
 * Each looks ahead as far as the next decision, and is not tested again while its way is known to be clear.
 */
export function flyShots(battle: Battle): void {
  const { shots, units, ledger } = battle;
  const { x, y, vx, vy, life, shooter, gun, clear, quarry, count } = shots;
  const ticksLeft = TICKS_PER_DECISION - ((ledger.tick - 1) % TICKS_PER_DECISION);
  const ahead = ticksLeft * TICK;
  spent.length = 0;
  for (let shot = 0; shot < count; shot++) {
    if (clear[shot] === 0) {
      const share = shareClear(
        battle,
        units.faction[shooter[shot]],
        x[shot],
        y[shot],
        vx[shot] * ahead,
        vy[shot] * ahead,
      );
      clear[shot] = Math.floor(share * ticksLeft) || -1;
    }
    let stopped = quarry[shot] >= 0 && intercepts(battle, shot);
    if (clear[shot] > 0) clear[shot] = clear[shot] - 1 || -1;
    else if (!stopped) {
      const fired = hullOfUnit(battle, shooter[shot]).guns[gun[shot]];
      stopped = flyOn(
        battle,
        shooter[shot],
        fired,
        x[shot],
        y[shot],
        vx[shot],
        vy[shot],
        Math.min(TICK, life[shot]),
      );
    }
    x[shot] += vx[shot] * TICK;
    y[shot] += vy[shot] * TICK;
    life[shot] -= TICK;
    if (stopped || life[shot] <= 0) spent.push(shot);
  }
  removeRows(shots, spent);
}
