/** What is coming at each unit, for the guns that defend it. The lists hold for one round of decisions. */
import type { Battle } from '../battle';
import type { Gun } from '../gun';
import { areHostile } from '../hostility';
import { isInReach, leadMissile } from '../weapons/aim';

/** For each unit, a list of rows: `first[unit]` is one, and `next[row]` the one after it. */
class Lists {
  first = new Int32Array(0);
  next = new Int32Array(0);

  clear(units: number, rows: number): void {
    if (this.first.length < units) this.first = new Int32Array(units * 2);
    if (this.next.length < rows) this.next = new Int32Array(rows * 2);
    this.first.fill(-1, 0, units);
  }

  add(unit: number, row: number): void {
    this.next[row] = this.first[unit];
    this.first[unit] = row;
  }
}

/** The enemies that target each unit, and the missiles aimed at it that can be shot down. */
const attackers = new Lists();
const incoming = new Lists();

export function listThreats(battle: Battle): void {
  const { units, missiles } = battle;
  attackers.clear(units.count, units.count);
  incoming.clear(units.count, missiles.count);
  for (const unit of battle.active) {
    const victim = units.target[unit];
    if (victim >= 0 && areHostile(battle, units.faction[unit], units.faction[victim]))
      attackers.add(victim, unit);
  }
  for (let row = 0; row < missiles.count; row++)
    if (missiles.health[row] > 0 && missiles.target[row] >= 0) incoming.add(missiles.target[row], row);
}

function squaredFrom({ units }: Battle, unit: number, x: number, y: number): number {
  return (x - units.x[unit]) * (x - units.x[unit]) + (y - units.y[unit]) * (y - units.y[unit]);
}

/** The row of the nearest missile aimed at a unit that a gun can reach, or -1. */
export function nearestMissile(battle: Battle, unit: number, gun: Gun): number {
  const { missiles, units } = battle;
  let best = -1;
  let least = units.sight[unit] * units.sight[unit];
  for (let row = incoming.first[unit]; row >= 0; row = incoming.next[row]) {
    const squared = squaredFrom(battle, unit, missiles.x[row], missiles.y[row]);
    if (squared > least) continue;
    leadMissile(battle, unit, gun, row);
    if (!isInReach(battle, unit, gun)) continue;
    best = row;
    least = squared;
  }
  return best;
}

export function nearestAttacker(
  battle: Battle,
  unit: number,
  gun: Gun,
  within: number,
  reaches: (battle: Battle, unit: number, gun: Gun, enemy: number) => boolean,
): number {
  const { x, y } = battle.units;
  let best = -1;
  let least = within * within;
  for (let enemy = attackers.first[unit]; enemy >= 0; enemy = attackers.next[enemy]) {
    const squared = squaredFrom(battle, unit, x[enemy], y[enemy]);
    if (squared > least || !reaches(battle, unit, gun, enemy)) continue;
    best = enemy;
    least = squared;
  }
  return best;
}
