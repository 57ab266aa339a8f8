import { comesWithin } from '../../math/clearance';
import { length } from '../../math/vector';
import { hullOfUnit, type Battle } from '../battle';
import type { Hull } from '../hull';
import type { Obstacle } from '../rules';
import { stoppableSpeed, setDesiredVelocity } from './helm';

/** The room that a ship leaves as it rounds a rock. It is more than `avoid` asks for, so the two agree. */
const BERTH = 60;
const SHORTEST_LOOK = 500;

/** The rock that lies across a stretch, if there is just one. Walls and fields are left to `avoid`. */
function loneRock(
  { rules, space }: Battle,
  x: number,
  y: number,
  dx: number,
  dy: number,
): Obstacle | undefined {
  let found: Obstacle | undefined;
  for (let i = space.obstacles.searchAlong(x, y, dx, dy) - 1; i >= 0; i--) {
    const rock = rules.obstacles[space.obstacles.found[i]];
    if (!comesWithin(rock.radius, x - rock.x, y - rock.y, dx, dy)) continue;
    if (found) return undefined;
    found = rock;
  }
  return found;
}

/**
 * Steers round a rock that lies between a ship and an enemy that is fighting too. Both take the same side
 * of it, where circling would keep it between them for ever. Returns whether there is such a rock.
 */
export function roundRock(battle: Battle, unit: number, hull: Hull, enemy: number): boolean {
  const { x, y, sought, drive } = battle.units;
  if (battle.rules.obstacles.length === 0 || sought[enemy] < 0 || !hullOfUnit(battle, enemy).mobile)
    return false;
  const dx = x[enemy] - x[unit];
  const dy = y[enemy] - y[unit];
  const share = Math.min(1, Math.max(hull.longestRange, SHORTEST_LOOK) / (length(dx, dy) + 1e-9));
  const rock = loneRock(battle, x[unit], y[unit], dx * share, dy * share);
  if (!rock) return false;
  const toX = rock.x - x[unit];
  const toY = rock.y - y[unit];
  const distance = length(toX, toY) + 1e-9;
  const offLine = toX * dy - toY * dx;
  const side = Math.abs(offLine) > 1 ? Math.sign(offLine) : battle.rules.swirl * Math.sign(enemy - unit);
  const sine = Math.min(1, (rock.radius + hull.radius + BERTH) / distance);
  const cosine = Math.sqrt(1 - sine * sine);
  const pace = stoppableSpeed(battle, unit, hull, distance) / distance;
  setDesiredVelocity(
    battle,
    unit,
    (toX * cosine - toY * sine * side) * pace,
    (toY * cosine + toX * sine * side) * pace,
    hull.speed * drive[unit],
  );
  return true;
}
