import { Grid } from './grid';
import { cos, sin, TURN } from './trig';
import { distance, type Circle, type Point } from './vector';

const CELL = 400;

/** Circles that are put down one by one, each where the earlier ones have left room. */
export class FreeSpace {
  private readonly grid: Grid;
  private readonly circles: Circle[] = [];
  /** For each spot that was wanted, the ring in which room was last found, so that a heap is spread in linear time. */
  private readonly rings = new Map<string, number>();

  /** `most` is how many circles it will hold. With their mean radius it stays quick for very large ones. */
  constructor(most: number, meanRadius = 0) {
    this.grid = new Grid(Math.max(CELL, 2 * meanRadius));
    this.grid.clear(most);
  }

  take(circle: Circle): void {
    this.grid.insert(this.circles.push(circle) - 1, circle.x, circle.y, circle.radius);
  }

  /** The number of the earliest circle that one overlaps, or -1. */
  firstTouching(circle: Circle): number {
    const { x, y, radius } = circle;
    let first = -1;
    for (let i = this.grid.search(x - radius, y - radius, x + radius, y + radius) - 1; i >= 0; i--) {
      const number = this.grid.found[i];
      const other = this.circles[number];
      if ((first < 0 || number < first) && distance(circle, other) < radius + other.radius - 1e-6)
        first = number;
    }
    return first;
  }

  isFree(circle: Circle): boolean {
    return this.firstTouching(circle) < 0;
  }

  /** A spot in whole metres, near the circle's own, where it is clear of the others by `gap`. */
  nearestFree({ x, y, radius }: Circle, gap: number): Point {
    const step = Math.max(radius, gap);
    const key = `${Math.round(x / step / 4)} ${Math.round(y / step / 4)} ${radius}`;
    for (let ring = Math.max(1, (this.rings.get(key) ?? 0) - 1); ; ring++) {
      for (let i = 0; i < ring * 6; i++) {
        const angle = (i * TURN) / (ring * 6);
        const spot = {
          x: Math.round(x + cos(angle) * ring * step),
          y: Math.round(y + sin(angle) * ring * step),
        };
        if (!this.isFree({ ...spot, radius: radius + gap })) continue;
        this.rings.set(key, ring);
        return spot;
      }
    }
  }
}

/** An empty space with room for some circles. */
export function spaceFor(circles: readonly Circle[]): FreeSpace {
  return new FreeSpace(
    circles.length,
    circles.reduce((sum, { radius }) => sum + radius, 0) / (circles.length || 1),
  );
}
