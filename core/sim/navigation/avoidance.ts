import { cos, sin, TURN } from '../../math/trig';
import { clamp, length } from '../../math/vector';
import { hullOfUnit, type Battle } from '../battle';
import type { Hull } from '../hull';
import { MARGIN, ROUTE_MARGIN, THRUSTER_SHARE } from './helm';

const FARTHEST_LOOK = 2500;
const COURSES = 24;
const COURSE_SINES = Array.from({ length: COURSES }, (_, i) => sin((i * TURN) / COURSES));
const COURSE_COSINES = Array.from({ length: COURSES }, (_, i) => cos((i * TURN) / COURSES));
/** A captain plans to brake with this share of its thrusters, and keeps the rest in hand. */
const BRAKING_SHARE = 0.5;
/** On a route it does not brake for a circle that it can turn past with this share of its thrusters. */
const TURNING_SHARE = 0.6;
/** How far ahead a captain watches other ships, in seconds, and the most distance that this may mean. */
const TRAFFIC_SECONDS = 2.5;
const FARTHEST_TRAFFIC = 400;

/** The fixed circles around the ship being steered: x and y from it, and the distance to keep. */
const circles: number[] = [];

function gatherFixed(battle: Battle, unit: number, hull: Hull, look: number, margin: number): void {
  const { rules, units } = battle;
  const { obstacles: obstacleGrid, grid } = battle.space;
  const x = units.x[unit];
  const y = units.y[unit];
  const reach = look + hull.radius + MARGIN;
  circles.length = 0;
  if (rules.obstacles.length > 0) {
    for (let i = obstacleGrid.search(x - reach, y - reach, x + reach, y + reach) - 1; i >= 0; i--) {
      const rock = rules.obstacles[obstacleGrid.found[i]];
      circles.push(rock.x - x, rock.y - y, rock.radius + hull.radius + margin);
    }
  }
  if (!rules.hasFixed) return;
  const { trade } = battle.state;
  const berth = trade.inUse ? trade.errands[unit]?.at : undefined;
  for (let i = grid.search(x - reach, y - reach, x + reach, y + reach) - 1; i >= 0; i--) {
    const other = grid.found[i];
    const { mobile, radius } = hullOfUnit(battle, other);
    // A ship that circles its target, or makes for its carrier or its berth, stops short of that by itself.
    const isGoal =
      (other === units.sought[unit] &&
        !hull.makesRuns &&
        units.orderedAt[unit] < 0 &&
        !units.retreating[unit]) ||
      (other === units.carrier[unit] && units.returning[unit] === 1);
    if (!mobile && !isGoal && other !== berth)
      circles.push(units.x[other] - x, units.y[other] - y, radius + hull.radius + margin);
  }
}

function isClear(towardX: number, towardY: number, look: number): boolean {
  for (let i = 0; i < circles.length; i += 3) {
    const along = circles[i] * towardX + circles[i + 1] * towardY;
    if (along <= 0) continue;
    const reached = Math.min(along, look);
    if (length(circles[i] - towardX * reached, circles[i + 1] - towardY * reached) < circles[i + 2])
      return false;
  }
  return true;
}

function turnsBack(courses: number): boolean {
  return Math.abs(courses) > COURSES / 4;
}

/** The last course that `isOpen` tried, as a direction. */
const tried = { x: 0, y: 0 };

/** Whether the way is clear some number of courses clockwise from a direction. */
function isOpen(towardX: number, towardY: number, courses: number, look: number): boolean {
  const course = ((courses % COURSES) + COURSES) % COURSES;
  tried.x = towardX * COURSE_COSINES[course] - towardY * COURSE_SINES[course];
  tried.y = towardY * COURSE_COSINES[course] + towardX * COURSE_SINES[course];
  return isClear(tried.x, tried.y, look);
}

/**
 * How many courses off its desired velocity a ship should steer, given how many it steered last, or nothing when it is
 * hemmed in. It keeps to one side until it is past. Once it has had to turn back, it
 * returns toward its desired velocity only as far as the wall beside it allows, which leads it out of a pocket (Pledge's rule for mazes).
 */
function detourFor(x: number, y: number, last: number, swirl: number, look: number): number | undefined {
  const side = Math.sign(last) || swirl;
  let courses = turnsBack(last) ? last : 0;
  if (isOpen(x, y, courses, look)) {
    while (courses !== 0 && isOpen(x, y, courses - side, look)) courses -= side;
    return courses;
  }
  for (let more = side; Math.abs(more) < COURSES; more += side) {
    if (isOpen(x, y, courses + more, look)) return courses + more;
    if (last === 0 && isOpen(x, y, -more, look)) return -more;
  }
  return undefined;
}

const CLOSE_LOOK = 120;

/** Turns the desired velocity to a clear course. Sooner than turn back, a ship slows and looks less far, so it threads a field. */
function goAround({ units, rules }: Battle, unit: number, look: number): void {
  const { desiredVx, desiredVy, swerve } = units;
  const speed = length(desiredVx[unit], desiredVy[unit]);
  if (speed === 0) return;
  const towardX = desiredVx[unit] / speed;
  const towardY = desiredVy[unit] / speed;
  for (let share = 1; look * share >= MARGIN; share /= 2) {
    const detour = detourFor(towardX, towardY, swerve[unit], rules.swirl, look * share);
    if (detour === undefined || (turnsBack(detour) && look * share > CLOSE_LOOK)) continue;
    swerve[unit] = detour;
    isOpen(towardX, towardY, detour, 0);
    desiredVx[unit] = tried.x * speed * Math.sqrt(share);
    desiredVy[unit] = tried.y * speed * Math.sqrt(share);
    return;
  }
}

/** Adds a sidestep for each ship that this one is about to pass too closely. */
function giveWay(battle: Battle, unit: number, hull: Hull): void {
  const { units, rules } = battle;
  const { grid } = battle.space;
  const { x, y, vx, vy, desiredVx, desiredVy } = units;
  // It watches the lane ahead of it. A ship that comes from elsewhere has this one in its own lane.
  const seconds = Math.min(TRAFFIC_SECONDS, FARTHEST_TRAFFIC / (length(vx[unit], vy[unit]) + 1));
  const endX = x[unit] + vx[unit] * seconds;
  const endY = y[unit] + vy[unit] * seconds;
  const lane = hull.radius + MARGIN;
  const count = grid.search(
    Math.min(x[unit], endX) - lane,
    Math.min(y[unit], endY) - lane,
    Math.max(x[unit], endX) + lane,
    Math.max(y[unit], endY) + lane,
  );
  for (let i = 0; i < count; i++) {
    const other = grid.found[i];
    const apartX = x[unit] - x[other];
    const apartY = y[unit] - y[other];
    const driftX = vx[unit] - vx[other];
    const driftY = vy[unit] - vy[other];
    const when = clamp(
      -(apartX * driftX + apartY * driftY) / (driftX * driftX + driftY * driftY + 1e-9),
      0,
      TRAFFIC_SECONDS,
    );
    // On a dead collision course there is no near side, so the swirl picks one.
    const missX = apartX + driftX * when - driftY * 1e-3 * rules.swirl;
    const missY = apartY + driftY * when + driftX * 1e-3 * rules.swirl;
    const squared = missX * missX + missY * missY;
    const { mobile, radius } = rules.hulls[units.hull[other]];
    const room = lane + radius;
    if (squared >= room * room || squared === 0 || !mobile) continue;
    const miss = Math.sqrt(squared);
    const push = (hull.speed * (room - miss)) / room / miss;
    desiredVx[unit] += missX * push;
    desiredVy[unit] += missY * push;
  }
  const excess = length(desiredVx[unit], desiredVy[unit]) / (hull.speed * units.drive[unit]);
  if (excess > 1) {
    desiredVx[unit] /= excess;
    desiredVy[unit] /= excess;
  }
}

/** A speed too low to brake for. Without it, a ship that has stopped between two rocks would brake for ever. */
const CREEP = 1;

/** Whether a ship with some sideways thrust clears a circle, by turning to the side on which it means to pass. */
function turnsPast({ units }: Battle, unit: number, circle: number, thrust: number): boolean {
  const { vx, vy, desiredVx, desiredVy } = units;
  const side = Math.sign(circles[circle] * desiredVy[unit] - circles[circle + 1] * desiredVx[unit]);
  const speed = length(vx[unit], vy[unit]);
  // From the ship to the centre of its turn.
  const [x, y] = [(-vy[unit] * side * speed) / thrust, (vx[unit] * side * speed) / thrust];
  return (
    length(circles[circle] - x, circles[circle + 1] - y) >= (speed * speed) / thrust + circles[circle + 2]
  );
}

/** Inertia carries a ship past its plans, so it also brakes for any circle that it is really about to enter. */
function brake(battle: Battle, unit: number, braking: number, margin: number, turning: number): void {
  const { vx, vy, desiredVx, desiredVy } = battle.units;
  const speed = length(vx[unit], vy[unit]);
  for (let i = 0; i < circles.length; i += 3) {
    const distance = length(circles[i], circles[i + 1]) + 1e-9;
    const closing = (vx[unit] * circles[i] + vy[unit] * circles[i + 1]) / distance;
    const aside = Math.abs(vx[unit] * circles[i + 1] - vy[unit] * circles[i]);
    const safe = Math.sqrt(2 * braking * Math.max(0, distance - circles[i + 2]));
    if (closing <= safe + CREEP || aside >= (circles[i + 2] - margin / 2) * speed) continue;
    if (turning > 0 && turnsPast(battle, unit, i, turning)) continue;
    desiredVx[unit] = vx[unit] - (circles[i] / distance) * closing;
    desiredVy[unit] = vy[unit] - (circles[i + 1] / distance) * closing;
    return;
  }
}

/**
 * Bends a ship's desired velocity around other ships, scenery, stations and bases. It steers round nothing that lies
 * farther than `ahead`, where it means to stop or turn, but still brakes for that.
 */
export function avoid(battle: Battle, unit: number, hull: Hull, ahead: number, isRouted: boolean): void {
  const margin = isRouted ? ROUTE_MARGIN : MARGIN;
  const { vx, vy, desiredVx, desiredVy } = battle.units;
  const braking = hull.acceleration * battle.units.drive[unit] * THRUSTER_SHARE * BRAKING_SHARE;
  if (braking === 0 || hull.speed === 0) return;
  const speed = Math.max(length(vx[unit], vy[unit]), length(desiredVx[unit], desiredVy[unit]));
  const look = Math.min(FARTHEST_LOOK, MARGIN * 4 + (speed * speed) / (2 * braking));
  giveWay(battle, unit, hull);
  gatherFixed(battle, unit, hull, look, margin);
  if (circles.length === 0) {
    battle.units.swerve[unit] = 0;
    return;
  }
  // A ship that knows its way does not follow a wall, although traffic has turned it along one.
  if (isRouted || (ahead < Infinity && turnsBack(battle.units.swerve[unit]))) battle.units.swerve[unit] = 0;
  goAround(battle, unit, clamp(ahead, MARGIN, look));
  brake(battle, unit, braking, margin, isRouted ? (braking / BRAKING_SHARE) * TURNING_SHARE : 0);
}
