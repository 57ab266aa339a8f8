import { length } from '../../math/vector';
import { hullOfUnit, type Battle } from '../battle';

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
  const { grid, obstacleGrid, rules } = battle;
  const { x, y } = battle.units;
  for (const unit of battle.active) {
    const { radius, mobile } = hullOfUnit(battle, unit);
    if (!mobile) continue;
    for (
      let i = grid.search(x[unit] - radius, y[unit] - radius, x[unit] + radius, y[unit] + radius) - 1;
      i >= 0;
      i--
    ) {
      const other = grid.found[i];
      const hull = hullOfUnit(battle, other);
      if (!hull.mobile || other > unit)
        part(battle, unit, x[other], y[other], hull.radius, hull.mobile ? other : -1);
    }
    if (rules.obstacles.length === 0) continue;
    for (
      let i = obstacleGrid.search(x[unit] - radius, y[unit] - radius, x[unit] + radius, y[unit] + radius) - 1;
      i >= 0;
      i--
    ) {
      const rock = rules.obstacles[obstacleGrid.found[i]];
      part(battle, unit, rock.x, rock.y, rock.radius, -1);
    }
  }
}
