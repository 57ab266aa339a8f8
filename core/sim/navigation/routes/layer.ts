import { Grid } from '../../../math/grid';
import type { Circle } from '../../../math/vector';

const SMALLEST_CELL = 256;
/** So few circles are quicker to try one by one than to look up. */
const FEW = 12;
/** A circle whose radius spans more cells is kept out of the grid, and tried in every search. */
const MOST_CELLS = 8;

/** Circles of one kind that stand still, such as the rocks or one side's view of the mines. */
export class Layer {
  readonly cellSize: number = Infinity;
  private readonly grid?: Grid;
  private readonly large: Circle[] = [];

  constructor(readonly circles: readonly Circle[]) {
    if (circles.length <= FEW) return;
    const median = Float64Array.from(circles, ({ radius }) => radius).sort()[circles.length >> 1];
    this.cellSize = Math.max(SMALLEST_CELL, 3 * median);
    const grid = (this.grid = new Grid(this.cellSize));
    grid.clear(circles.length);
    circles.forEach((circle, number) => {
      if (circle.radius > MOST_CELLS * this.cellSize) this.large.push(circle);
      else grid.insert(number, circle.x, circle.y, circle.radius);
    });
  }

  /** Puts the circles that may touch a box at the start of `found`, and returns how many there are. */
  search(left: number, top: number, right: number, bottom: number, found: Circle[]): number {
    const { grid, circles, cellSize } = this;
    let count = 0;
    if (!grid || ((right - left) / cellSize + 1) * ((bottom - top) / cellSize + 1) > 4 * circles.length) {
      for (const circle of circles) found[count++] = circle;
      return count;
    }
    for (const circle of this.large) found[count++] = circle;
    for (let i = grid.search(left, top, right, bottom) - 1; i >= 0; i--)
      found[count++] = circles[grid.found[i]];
    return count;
  }
}
