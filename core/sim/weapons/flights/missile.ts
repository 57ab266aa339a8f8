import { atan2, cos, sin } from '../../../math/trig';
import { length } from '../../../math/vector';
import type { Battle } from '../../battle';
import { TICK } from '../../clock';
import type { Gun } from '../../gun';
import type { Motion } from './flight';
import { guidedFlight, turnToward } from './guidance';
import { timeToMeet } from './straight';

/** Each tick, a missile sheds this share of whatever velocity is not along its nose. */
const GRIP = 0.25;

/** A missile goes where it points. It slows when it must, so that the target is never inside its turning circle. */
function guideMissile(battle: Battle, row: number, gun: Gun, mark: Motion): void {
  const { missiles } = battle;
  const distance = length(mark.x, mark.y);
  const time = Math.min(timeToMeet(mark, gun.speed), (2 * distance) / gun.speed);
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

export const missile = guidedFlight(guideMissile);
