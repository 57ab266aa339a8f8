import { PointTree, type Nearest, type Query } from '../math/point-tree';
import type { Point } from '../math/vector';
import type { Rules } from './rules';
import type { Sort } from './sorts';
import type { BattleState, Tables } from './state';

/** The units of one sort, as a tree for each faction. */
interface Forest {
  round: number;
  trees: PointTree[];
}

/** Stands for the units that are in space and not active, where any other sort is of the active ones. */
export const HULKS: Sort = { key: '#', has: () => true };

/** Finds the nearest enemy or friend. A tree is built when it is first searched, and holds for one round of decisions. */
export class Enemies {
  private readonly forests = new Map<string, Forest>();
  private round = 0;
  private active: readonly number[] = [];
  private hulks: readonly number[] = [];
  private seeker = 0;
  private readonly best: Nearest = { item: -1, squared: 0.5 };
  private readonly query: Query = {
    x: 0.5,
    y: 0.5,
    accepts: undefined,
    winsTie: (unit, other) => {
      const { lot } = this.units;
      return ((lot[unit] ^ lot[this.seeker]) - (lot[other] ^ lot[this.seeker]) || unit - other) < 0;
    },
  };

  constructor(
    private readonly rules: Rules,
    private readonly units: Tables['units'],
    private readonly state: BattleState,
  ) {}

  startRound(active: readonly number[], hulks: readonly number[]): void {
    this.round++;
    this.active = active;
    this.hulks = hulks;
  }

  private treesOf(sort: Sort): PointTree[] {
    let forest = this.forests.get(sort.key);
    if (!forest)
      this.forests.set(
        sort.key,
        (forest = { round: -1, trees: this.rules.sides.map(() => new PointTree()) }),
      );
    const { trees } = forest;
    if (forest.round === this.round) return trees;
    forest.round = this.round;
    const { x, y, hull, faction } = this.units;
    const fits = this.rules.hulls.map((each) => sort.has(each));
    for (const tree of trees) tree.clear();
    for (const unit of sort === HULKS ? this.hulks : this.active)
      if (fits[hull[unit]]) trees[faction[unit]].add(unit, x[unit], y[unit]);
    for (const tree of trees) tree.finish();
    return trees;
  }

  private search(
    unit: number,
    within: number,
    sort: Sort,
    accepts: Query['accepts'],
    amongFriends: boolean,
    from?: Point,
  ): number {
    const { query, best, units } = this;
    const { sides } = this.rules;
    const trees = this.treesOf(sort);
    const own = units.faction[unit];
    this.seeker = unit;
    query.x = from ? from.x : units.x[unit];
    query.y = from ? from.y : units.y[unit];
    query.accepts = accepts;
    best.item = -1;
    best.squared = within * within;
    for (let other = 0; other < trees.length; other++) {
      if (amongFriends ? sides[other] === sides[own] : this.state.hostile[own * sides.length + other] === 1)
        trees[other].search(query, best);
    }
    return best.item;
  }

  /** The nearest enemy of a sort that is accepted and whose centre is within some distance, or -1. `accepts` must not search. */
  nearest(unit: number, within: number, sort: Sort, accepts?: (enemy: number) => boolean): number {
    return this.search(unit, within, sort, accepts, false);
  }

  /** The same from some other place than the unit's. */
  nearestTo(
    from: Point,
    unit: number,
    within: number,
    sort: Sort,
    accepts: (enemy: number) => boolean,
  ): number {
    return this.search(unit, within, sort, accepts, false, from);
  }

  /** The same among the unit's own side, which includes the unit. */
  nearestFriend(unit: number, within: number, sort: Sort, accepts: (friend: number) => boolean): number {
    return this.search(unit, within, sort, accepts, true);
  }
}
