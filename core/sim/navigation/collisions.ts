import { length } from '../../math/vector';
import { hullOfUnit, isPresent, type Battle } from '../battle';

/** Moves a ship along a direction, and changes its speed along it. */
function shove(
  { units }: Battle,
  unit: number,
  normalX: number,
  normalY: number,
  metres: number,
  speed: number,
): void {
  units.x[unit] += normalX * metres;
  units.y[unit] += normalY * metres;
  units.vx[unit] += normalX * speed;
  units.vy[unit] += normalY * speed;
}

/** Parts a ship from a circle that it overlaps. `other` is the unit that the circle belongs to, if that can move. */
function part(battle: Battle, unit: number, x: number, y: number, radius: number, other: number): void {
  const { units } = battle;
  const hull = hullOfUnit(battle, unit);
  const distance = length(units.x[unit] - x, units.y[unit] - y);
  const depth = hull.radius + radius - distance;
  if (depth <= 0) return;
  const normalX = distance > 0 ? (units.x[unit] - x) / distance : 1;
  const normalY = distance > 0 ? (units.y[unit] - y) / distance : 0;
  const otherSpeed = other < 0 ? 0 : units.vx[other] * normalX + units.vy[other] * normalY;
  const closing = Math.max(0, otherSpeed - units.vx[unit] * normalX - units.vy[unit] * normalY);
  const share = other < 0 ? 1 : 1 - hull.mass / (hull.mass + hullOfUnit(battle, other).mass);
  shove(battle, unit, normalX, normalY, depth * share, closing * share);
  if (other >= 0) shove(battle, other, -normalX, -normalY, depth * (1 - share), closing * (1 - share));
}

/** Bodies collide as circles, without bouncing. Momentum is kept, and stations, bases and scenery do not budge. */
export function collide(battle: Battle): void {
  const { neighbours, shores } = battle.space;
  const { x, y } = battle.units;
  for (let i = 0; i < neighbours.length; i += 2) {
    const isMobile = hullOfUnit(battle, neighbours[i]).mobile;
    const ship = neighbours[isMobile ? i : i + 1];
    const other = neighbours[isMobile ? i + 1 : i];
    const { radius, mobile } = hullOfUnit(battle, other);
    if (isPresent(battle, ship) && isPresent(battle, other))
      part(battle, ship, x[other], y[other], radius, mobile ? other : -1);
  }
  for (let i = 0; i < shores.length; i += 2) {
    const rock = battle.rules.obstacles[shores[i + 1]];
    if (isPresent(battle, shores[i])) part(battle, shores[i], rock.x, rock.y, rock.radius, -1);
  }
}
