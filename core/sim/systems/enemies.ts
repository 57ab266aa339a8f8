import Flatbush from 'flatbush';
import { length } from '../../math/vector';
import { hullOfUnit, type Battle } from '../battle';
import { areHostile } from '../hostility';

/** Searches among active units for the nearest enemy. It is good for one tick. */
export class Enemies {
  private readonly members: number[][];
  private readonly trees: (Flatbush | undefined)[] = [];
  /** For each unit, those that have it as their target. */
  private attackers: Map<number, number[]> | undefined;
  /** For each faction, how many of its active units are armed. */
  private readonly armed: number[];
  /** The largest extent of any hull. */
  readonly largest: number;

  constructor(private readonly battle: Battle) {
    this.members = battle.rules.sides.map(() => []);
    for (const unit of battle.active) this.members[battle.units.faction[unit]].push(unit);
    this.armed = this.members.map(
      (members) => members.filter((unit) => hullOfUnit(battle, unit).guns.length > 0).length,
    );
    this.largest = battle.rules.hulls.reduce((most, hull) => Math.max(most, hull.extent), 0);
  }

  /** Whether a unit has any armed enemy, or any unarmed one. It saves a search that would visit them all. */
  anyArmed(unit: number, armed: boolean): boolean {
    const count = (other: number): number =>
      armed ? this.armed[other] : this.members[other].length - this.armed[other];
    return this.members.some(
      (_, other) => count(other) > 0 && areHostile(this.battle, this.battle.units.faction[unit], other),
    );
  }

  /** The nearest enemy within some distance that is accepted, or -1. */
  nearest(unit: number, within: number, accept?: (enemy: number) => boolean): number {
    const { x, y, faction } = this.battle.units;
    let best = -1;
    let least = within;
    this.members.forEach((members, other) => {
      if (members.length === 0 || !areHostile(this.battle, faction[unit], other)) return;
      const filter = accept && ((member: number): boolean => accept(members[member]));
      for (const member of this.treeOf(other).neighbors(x[unit], y[unit], 1, least, filter)) {
        best = members[member];
        least = length(x[best] - x[unit], y[best] - y[unit]);
      }
    });
    return best;
  }

  /** The nearest enemy that has this unit as its target and is accepted, or -1. */
  nearestAttacker(unit: number, accept: (enemy: number) => boolean): number {
    const { x, y } = this.battle.units;
    let best = -1;
    let least = Infinity;
    for (const attacker of this.attackersOf(unit)) {
      const distance = length(x[attacker] - x[unit], y[attacker] - y[unit]);
      if (distance < least && accept(attacker)) [best, least] = [attacker, distance];
    }
    return best;
  }

  private attackersOf(unit: number): readonly number[] {
    if (!this.attackers) {
      this.attackers = new Map();
      const { target, faction } = this.battle.units;
      for (const attacker of this.battle.active) {
        const victim = target[attacker];
        if (victim < 0 || !areHostile(this.battle, faction[attacker], faction[victim])) continue;
        const list = this.attackers.get(victim);
        if (list) list.push(attacker);
        else this.attackers.set(victim, [attacker]);
      }
    }
    return this.attackers.get(unit) ?? [];
  }

  private treeOf(faction: number): Flatbush {
    let tree = this.trees.at(faction);
    if (!tree) {
      const { x, y } = this.battle.units;
      tree = this.trees[faction] = new Flatbush(this.members[faction].length, 8);
      for (const unit of this.members[faction]) tree.add(x[unit], y[unit]);
      tree.finish();
    }
    return tree;
  }
}
