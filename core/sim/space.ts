import { Grid } from '../math/grid';
import type { Rules } from './rules';
import type { Setup } from './setup';
import type { Tables } from './state';
import { designKeyOf } from '../scenario/resolve-unit';

const SMALLEST_CELL = 256;

/** Cells large enough that a body lies in only a few, whatever the sizes. */
function gridFor(sizes: readonly number[]): Grid {
  const area = sizes.reduce((sum, size) => sum + size * size, 0) / Math.max(1, sizes.length);
  return new Grid(Math.max(SMALLEST_CELL, 2 * Math.sqrt(area)));
}

function gridOf<Item extends { x: number; y: number }>(
  items: readonly Item[],
  sizeOf: (item: Item) => number,
): Grid {
  const grid = gridFor(items.map(sizeOf));
  grid.clear(items.length);
  items.forEach((item, number) => grid.insert(number, item.x, item.y, sizeOf(item)));
  return grid;
}

/**
 * What is near what. A unit is entered at its anchor with some leeway, so the grid holds for several
 * ticks. It follows from the anchors alone, which are saved.
 */
export class SpatialIndex {
  /** Units, by their numbers. It may still hold some that have left since it was filled. */
  readonly grid: Grid;
  /** By their numbers in the rules. */
  readonly obstacles: Grid;
  readonly zones: Grid;
  /** Pairs of a ship and another unit that may touch while the anchors hold. */
  readonly neighbours: number[] = [];
  /** The same for a ship and an obstacle. */
  readonly shores: number[] = [];
  /** For each unit in the grid, side by side for the cache's sake: its anchor's x and y, how far from that its outline may come, and its side. */
  circles = new Float64Array(0);

  constructor(
    private readonly rules: Rules,
    { scenario }: Setup,
  ) {
    const placed = scenario.units.map((unit) => rules.hulls[rules.hullNumbers.get(designKeyOf(unit)) ?? 0]);
    this.grid = gridFor(placed.map(({ extent, speed }) => extent + speed / 5));
    this.obstacles = gridOf(rules.obstacles, ({ extent }) => extent);
    this.zones = gridOf(rules.zones, ({ radius }) => radius);
  }

  fill(units: Tables['units'], present: readonly number[]): void {
    const { grid, neighbours, shores } = this;
    const { hulls, obstacles, sides } = this.rules;
    const { anchorX, anchorY, leeway, hull } = units;
    if (this.circles.length < units.count * 4) this.circles = new Float64Array(anchorX.length * 4);
    const { circles } = this;
    grid.clear(units.count);
    neighbours.length = shores.length = 0;
    for (const unit of present) {
      if (leeway[unit] < 0) continue;
      const { radius, extent, mobile } = hulls[hull[unit]];
      const x = anchorX[unit];
      const y = anchorY[unit];
      const reach = radius + leeway[unit];
      // Each unit meets those that were entered before it, so each pair is found once.
      const first = neighbours.length;
      for (let i = grid.search(x - reach, y - reach, x + reach, y + reach) - 1; i >= 0; i--) {
        const other = grid.found[i];
        const room = reach + hulls[hull[other]].radius + leeway[other];
        const dx = anchorX[other] - x;
        const dy = anchorY[other] - y;
        if (dx * dx + dy * dy >= room * room || !(mobile || hulls[hull[other]].mobile)) continue;
        // Their order must not depend on the grid, or a restored battle could part them in another.
        let at = neighbours.push(unit, other) - 1;
        for (; at > first + 1 && neighbours[at - 2] > other; at -= 2) neighbours[at] = neighbours[at - 2];
        neighbours[at] = other;
      }
      circles[unit * 4] = x;
      circles[unit * 4 + 1] = y;
      circles[unit * 4 + 2] = extent + leeway[unit];
      circles[unit * 4 + 3] = sides[units.faction[unit]];
      grid.insert(unit, x, y, extent + leeway[unit]);
      if (!mobile || obstacles.length === 0) continue;
      for (let i = this.obstacles.search(x - reach, y - reach, x + reach, y + reach) - 1; i >= 0; i--) {
        const rock = obstacles[this.obstacles.found[i]];
        const room = reach + rock.radius;
        if ((rock.x - x) * (rock.x - x) + (rock.y - y) * (rock.y - y) < room * room)
          shores.push(unit, this.obstacles.found[i]);
      }
    }
  }
}
