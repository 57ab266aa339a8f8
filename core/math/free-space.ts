import { Grid } from './grid';
import { cos, sin, TURN } from './trig';
import { distance, type Circle, type Point } from './vector';

const CELL = 400;

/** Circles that are put down one by one, each where the earlier ones have left room. */
export class FreeSpace {
  private readonly grid = new Grid(CELL);
  private readonly circles: Circle[] = [];
  /** For each spot that was wanted, the ring in which room was last found, so that a heap is spread in linear time. */
  private readonly rings = new Map<string, number>();

  /** `most` is how many circles it will hold. */
  constructor(most: number) {
    this.grid.clear(most);
  }

  take(circle: Circle): void {
    this.grid.insert(this.circles.push(circle) - 1, circle.x, circle.y, circle.radius);
  }

  isFree(circle: Circle): boolean {
    const { x, y, radius } = circle;
    for (let i = this.grid.search(x - radius, y - radius, x + radius, y + radius) - 1; i >= 0; i--) {
      const other = this.circles[this.grid.found[i]];
      if (distance(circle, other) < radius + other.radius - 1e-6) return false;
    }
    return true;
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
