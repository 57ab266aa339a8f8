import { length } from '../../../math/vector';
import { hullOfUnit, type Battle } from '../../battle';
import { ticksIn } from '../../clock';
import type { Hull } from '../../hull';
import { makeFor } from '../../navigation/helm';
import { placeOf } from '../../sensors/sight';

/** Half of the time after which a battle is a stalemate. */
const LONGEST_LULL = ticksIn(30);

/** A ship leaves its place to attack what it is told to. One with guns leaves it for good once nothing has happened for a while. */
export function hasLeftItsPlace({ units, state }: Battle, unit: number): boolean {
  const isIdle = state.tick - state.lastProgress > LONGEST_LULL && state.player.seat === 'none';
  if (isIdle && units.gunsLeft[unit] > 0 && units.sought[unit] >= 0) units.leftPlace[unit] = 1;
  return units.leftPlace[unit] === 1 || units.ordered[unit] >= 0;
}

/** Keeps `gap` metres from a friend's hull, on the side toward an enemy, or on the far side if `gap` is negative. Returns how far it has to go. */
export function keepBeside(
  battle: Battle,
  unit: number,
  hull: Hull,
  friend: number,
  enemy: number,
  gap: number,
): number {
  const { x, y, lot } = battle.units;
  const away = hullOfUnit(battle, friend).radius + hull.radius + Math.abs(gap);
  if (enemy < 0) return makeFor(battle, unit, hull, x[friend], y[friend], away, friend);
  const place = placeOf(battle, unit, enemy);
  const [dx, dy] = [place.x - x[friend], place.y - y[friend]];
  // Each has its own place, up to some 25° to either side, so that several do not fight over one.
  const aside = ((lot[unit] % 9) - 4) / 9;
  const scale = (Math.sign(gap) * away) / (length(dx, dy) * length(1, aside) + 1e-9);
  const [placeX, placeY] = [x[friend] + (dx - dy * aside) * scale, y[friend] + (dy + dx * aside) * scale];
  return makeFor(battle, unit, hull, placeX, placeY, 0, friend);
}
