import { PointTree, type Query } from '../../math/point-tree';
import { length } from '../../math/vector';
import { TICK } from '../clock';
import type { BattleState, Tables } from '../state';

/**
 * Finds the missiles, or just the mines, that can be shot down near some place. It is built when it is first searched
 * on a tick, with a tree for each faction, so that a ship's own minefield does not slow its searches for the enemy's.
 */
export class MissileIndex {
  private readonly trees = new Map<number, PointTree>();
  private builtAt = -1;
  /** How far a missile may have flown since. */
  private slack = 0;

  constructor(
    private readonly tables: Pick<Tables, 'units' | 'missiles'>,
    private readonly state: BattleState,
    private readonly holds: 'all' | 'mines',
  ) {}

  /** Call this when rows have been added or renumbered, and a search on the same tick must know. */
  forget(): void {
    this.builtAt = -1;
  }

  private build(): void {
    const { missiles, units } = this.tables;
    const { trees } = this;
    this.builtAt = this.state.tick;
    this.slack = 0;
    for (const tree of trees.values()) tree.clear();
    for (let row = 0; row < missiles.count; row++) {
      if (missiles.health[row] <= 0 || (this.holds === 'mines' && missiles.armedAt[row] === 0)) continue;
      const faction = units.faction[missiles.shooter[row]];
      if (!trees.has(faction)) trees.set(faction, new PointTree());
      trees.get(faction)?.add(row, missiles.x[row], missiles.y[row]);
      // Twice its speed leaves room for what it gains on this tick.
      this.slack = Math.max(this.slack, 2 * length(missiles.vx[row], missiles.vy[row]) * TICK);
    }
    for (const tree of trees.values()) tree.finish();
  }

  /** The row of the nearest that is accepted, within some distance and of a faction that is wanted, or -1. */
  nearest(
    x: number,
    y: number,
    within: number,
    isWanted: (faction: number) => boolean,
    accepts: (row: number) => boolean = () => true,
  ): number {
    const { missiles } = this.tables;
    if (missiles.count === 0) return -1;
    if (this.builtAt !== this.state.tick) this.build();
    const best = { item: -1, squared: (within + this.slack) * (within + this.slack) };
    const query: Query = {
      x,
      y,
      accepts: (row) =>
        missiles.health[row] > 0 &&
        missiles.life[row] > 0 &&
        length(missiles.x[row] - x, missiles.y[row] - y) < within &&
        accepts(row),
      winsTie: (row, other) => row < other,
    };
    for (const [faction, tree] of this.trees) if (isWanted(faction)) tree.search(query, best);
    return best.item;
  }

  /** The rows of all of those, in order. */
  within(x: number, y: number, radius: number, isWanted: (faction: number) => boolean): number[] {
    const rows: number[] = [];
    // A search that accepts nothing is shown everything.
    this.nearest(x, y, radius, isWanted, (row) => {
      rows.push(row);
      return false;
    });
    return rows.sort((a, b) => a - b);
  }
}
