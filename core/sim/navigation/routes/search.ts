/**
 * A* over the tangents between circles. It starts with the straight line to the goal, and learns of a circle only by
 * running into it, so its cost follows from what lies in the way and not from the size of the table.
 */
import FlatQueue from 'flatqueue';
import { atan2, TURN } from '../../../math/trig';
import { distance, type Circle, type Point } from '../../../math/vector';
import { sweepOf, type Arc, type Field, type Side } from './field';
import { pointOn } from './outline';

/** The estimate is stretched by this much. That saves most of the search in a field of rocks, for a few percent of length. */
const HASTE = 1.08;
/** A search gives up after this much of `Field.work`. A maze of 2,000 rocks takes a fraction of it. */
const MOST_WORK = 4_000_000;
/** A route goes round a circle in chords that cut no more metres off it than this. */
const DEEPEST_CUT = 3;

/** A circle, to be passed on one side. The start and the goal are circles without a radius. */
interface Mark {
  circle: Circle;
  radius: number;
  side: Side;
  /** The places on it that have been reached. */
  stops: Stop[];
  /** The marks that it has been found to hide. They are tried from each of its stops. */
  hides: Set<Mark>;
}

/** A way onto a mark: round the mark before by `sweep`, and then straight from `from` to here. */
interface Leg extends Point {
  mark: Mark;
  before: Stop | undefined;
  sweep: number;
  from: Point;
  /** Where on the mark it arrives, and the metres from the start. */
  angle: number;
  metres: number;
}

interface Stop extends Arc {
  leg: Leg;
  tried: Set<Mark>;
}

function markOf(circle: Circle, radius: number, side: Side): Mark {
  return { circle, radius, side, stops: [], hides: new Set() };
}

/** The tangent from a stop's circle to a mark. There is none between opposite sides of circles that overlap. */
function legTo(before: Stop, mark: Mark): Leg | undefined {
  const { circle, radius, side } = before.leg.mark;
  const dx = mark.circle.x - circle.x;
  const dy = mark.circle.y - circle.y;
  const squared = dx * dx + dy * dy;
  const offset = radius * side - mark.radius * mark.side;
  if (squared === 0 || squared < offset * offset - 1e-3) return undefined;
  const straight = Math.sqrt(Math.max(0, squared - offset * offset));
  const outX = (straight * dy + offset * dx) / squared;
  const outY = (offset * dy - straight * dx) / squared;
  const leaves = atan2(outY * side, outX * side);
  const sweep = radius > 0 ? sweepOf(before.leg.angle, leaves, side) : 0;
  return {
    mark,
    before,
    sweep,
    from: { x: circle.x + outX * radius * side, y: circle.y + outY * radius * side },
    x: mark.circle.x + outX * mark.radius * mark.side,
    y: mark.circle.y + outY * mark.radius * mark.side,
    angle: side === mark.side ? leaves : leaves + TURN / 2,
    metres: before.leg.metres + sweep * radius + straight,
  };
}

function pointsOf(last: Leg): Point[] {
  const points: Point[] = [{ x: last.mark.circle.x, y: last.mark.circle.y }];
  for (let leg = last; leg.before && leg.before.leg.mark.radius > 0; leg = leg.before.leg) {
    const { mark, angle } = leg.before.leg;
    const chords = Math.round(leg.sweep / Math.sqrt((8 * DEEPEST_CUT) / mark.radius) + 0.4);
    if (chords === 0) points.push(pointOn(mark.circle, mark.radius, angle + (mark.side * leg.sweep) / 2));
    else
      for (let i = chords; i >= 0; i--)
        points.push(pointOn(mark.circle, mark.radius, angle + (mark.side * leg.sweep * i) / chords));
  }
  return points.reverse();
}

/**
 * The corners of a short way from the field's start to a goal, which is the last of them. Nothing if it finds none
 * of up to `longest` metres. Of two equal ways, it takes the one that passes on the side `favoured`.
 */
export function findWay(field: Field, goal: Point, favoured: Side, longest = Infinity): Point[] | undefined {
  const queue = new FlatQueue<Leg>();
  const marks = new Map<Circle, Mark[]>();
  const end = markOf({ x: goal.x, y: goal.y, radius: 0 }, 0, 1);
  const marksOn = (circle: Circle): Mark[] => {
    const radius = field.radiusOf(circle);
    const both = marks.get(circle) ?? [markOf(circle, radius, 1), markOf(circle, radius, -1)];
    marks.set(circle, both);
    return both;
  };

  /** Tries a mark from a stop that has a circle in its way, and again from wherever that circle is reached. */
  function goRound(stop: Stop, blocker: Mark, hidden: Mark): void {
    consider(stop, blocker);
    if (blocker.hides.has(hidden)) return;
    blocker.hides.add(hidden);
    for (const reached of blocker.stops) consider(reached, hidden);
  }

  function consider(stop: Stop, mark: Mark): void {
    const { before, mark: own } = stop.leg;
    if (mark.circle === own.circle || stop.tried.has(mark)) return;
    stop.tried.add(mark);
    field.work += 8;
    const leg = legTo(stop, mark);
    if (!leg) return;
    // A mark that lies back round the circle may be in sight of the stop before.
    if (before && leg.sweep > TURN / 2) consider(before, mark);
    if (stop.next && leg.sweep > stop.room)
      return goRound(stop, marksOn(stop.next)[own.side > 0 ? 0 : 1], mark);
    const left = distance(leg, goal);
    if (leg.metres + left <= longest)
      queue.push(leg, leg.metres + left * HASTE + (mark.side === favoured ? 0 : 0.01));
  }

  function arrive(leg: Leg, arc: Arc): void {
    const { mark } = leg;
    // One that came onto the same arc earlier, and can go on to here for no more, leaves nothing to gain.
    const isBeaten = mark.stops.some((other) => {
      const sweep = sweepOf(other.leg.angle, leg.angle, mark.side);
      return sweep <= other.room && other.leg.metres + sweep * mark.radius * 0.5 <= leg.metres * HASTE;
    });
    if (isBeaten) return;
    const stop: Stop = { room: arc.room, next: arc.next, leg, tried: new Set() };
    mark.stops.push(stop);
    consider(stop, end);
    for (const hidden of mark.hides) consider(stop, hidden);
  }

  const { x, y } = field.start;
  const origin = markOf({ x, y, radius: 0 }, 0, 1);
  arrive(
    { mark: origin, before: undefined, sweep: 0, from: field.start, x, y, angle: 0, metres: 0 },
    { room: TURN, next: undefined },
  );
  if (distance(field.start, goal) === 0) return [{ x, y }];
  const limit = field.work + MOST_WORK;
  for (let leg = queue.pop(); leg?.before && field.work < limit; leg = queue.pop()) {
    const { from, mark, before } = leg;
    const blocker = field.firstHit(from.x, from.y, leg.x - from.x, leg.y - from.y);
    if (blocker) for (const each of marksOn(blocker)) goRound(before, each, mark);
    else if (mark === end) return pointsOf(leg);
    else arrive(leg, field.arcFrom(mark.circle, leg.angle, mark.side));
  }
  return undefined;
}
