import { comesWithin, shareBefore } from '../../../math/clearance';
import { atan2, TURN } from '../../../math/trig';
import { length, type Circle, type Point } from '../../../math/vector';
import type { Layer } from './layer';

/** A line that only grazes a circle, by less than this many metres, is clear of it. */
const GRAZE = 0.01;
/** How far outside a circle the start is taken to be, when it is really inside. */
const START_GAP = 0.5;

/** 1 is the way in which angles grow, which on the table is clockwise. */
export type Side = 1 | -1;

/** How far a ship can go round a circle, in radians, and the circle that stops it there. */
export interface Arc {
  room: number;
  next: Circle | undefined;
}

/** The angle from one direction round to another. One that rounding puts just behind counts as none. */
export function sweepOf(from: number, to: number, side: Side): number {
  const turns = ((to - from) * side) / TURN;
  const sweep = (turns - Math.floor(turns)) * TURN;
  return sweep > TURN - 1e-6 ? 0 : sweep;
}

const found: Circle[] = [];

/**
 * The circles that one ship must keep out of, each grown by its clearance so that the ship can be taken for a point.
 * A circle that the ship is already inside shrinks to where the ship is: it may leave, but go no deeper.
 */
export class Field {
  /** How many circles it has looked at. This measures work alike on every machine. */
  work = 0;
  /** How far along its line the last hit lay, from 0 to 1. */
  share = 0;

  constructor(
    private readonly layers: readonly Layer[],
    private readonly clearance: number,
    readonly start: Point,
    private readonly ignores?: (circle: Circle) => boolean,
  ) {}

  /** None, or less, for a circle that does not count. */
  radiusOf(circle: Circle): number {
    if (this.ignores?.(circle)) return 0;
    const away = length(circle.x - this.start.x, circle.y - this.start.y);
    return Math.min(circle.radius + this.clearance, away - START_GAP);
  }

  /** The first circle that a line runs into. It is searched piece by piece, so that an early hit costs little. */
  firstHit(x: number, y: number, dx: number, dy: number): Circle | undefined {
    const { clearance } = this;
    let first: Circle | undefined;
    let least = Infinity;
    for (const layer of this.layers) {
      const cells = (Math.abs(dx) + Math.abs(dy)) / layer.cellSize;
      const pieces = cells > layer.circles.length ? 1 : Math.floor(cells / 3) + 1;
      const width = dx / pieces;
      const height = dy / pieces;
      for (let piece = 0; piece < pieces && piece < least * pieces; piece++) {
        const left = x + width * piece + Math.min(0, width) - clearance;
        const top = y + height * piece + Math.min(0, height) - clearance;
        const right = left + Math.abs(width) + 2 * clearance;
        const count = layer.search(left, top, right, top + Math.abs(height) + 2 * clearance, found);
        this.work += count + 4;
        for (let i = 0; i < count; i++) {
          const circle = found[i];
          if (!comesWithin(circle.radius + clearance, x - circle.x, y - circle.y, dx, dy)) continue;
          const radius = this.radiusOf(circle);
          if (radius <= GRAZE || !comesWithin(radius - GRAZE, x - circle.x, y - circle.y, dx, dy)) continue;
          const share = shareBefore(radius, x - circle.x, y - circle.y, dx, dy);
          if (share >= least) continue;
          least = share;
          first = circle;
        }
      }
    }
    this.share = least;
    return first;
  }

  /** Whether the line from one point to another is clear, but for its last `short` metres. */
  isClear(from: Point, to: Point, short = 0): boolean {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const share = short > 0 ? 1 - short / length(dx, dy) : 1;
    return share <= 0 || !this.firstHit(from.x, from.y, dx * share, dy * share);
  }

  /** The free part of a circle's rim, from some angle on. */
  arcFrom(circle: Circle, angle: number, side: Side): Arc {
    const { x, y } = circle;
    const radius = this.radiusOf(circle);
    const reach = radius + this.clearance;
    const arc: Arc = { room: TURN, next: undefined };
    for (const layer of this.layers) {
      const count = layer.search(x - reach, y - reach, x + reach, y + reach, found);
      this.work += count + 4;
      for (let i = 0; i < count; i++) {
        const other = found[i];
        const apart = length(other.x - x, other.y - y);
        if (apart >= reach + other.radius) continue;
        const theirs = this.radiusOf(other);
        if (apart >= radius + theirs || apart <= Math.abs(radius - theirs)) continue;
        // The other circle covers the rim for `half` to either side of its own direction.
        const along = (apart * apart + radius * radius - theirs * theirs) / (2 * apart);
        const half = atan2(Math.sqrt(Math.max(0, radius * radius - along * along)), along);
        const sweep = sweepOf(angle, atan2(other.y - y, other.x - x) - side * half, side);
        const room = sweep > TURN - half ? 0 : sweep;
        this.work += 4;
        if (room >= arc.room) continue;
        arc.room = room;
        arc.next = other;
      }
    }
    return arc;
  }
}
