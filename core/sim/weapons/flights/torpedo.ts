import { atan2, cos, sin } from '../../../math/trig';
import { clamp, length } from '../../../math/vector';
import type { Battle } from '../../battle';
import { TICK } from '../../clock';
import type { Gun } from '../../gun';
import type { Motion } from './flight';
import { guidedFlight, turnToward } from './guidance';

/** Proportional navigation: the sideways thrust that cancels this multiple of the miss to come. */
const NAVIGATION = 3;

/**
 * A torpedo keeps its momentum, and can only thrust along its nose. It tilts off the line of sight by
 * just what cancels the miss that it is heading for, so its path is one smooth curve.
 */
function guideTorpedo(battle: Battle, row: number, gun: Gun, mark: Motion): void {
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

export const torpedo = guidedFlight(guideTorpedo);
