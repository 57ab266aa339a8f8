/** What the objectives ask of a side. They are written for one side, and its enemies want the opposite. */
import type { Circle } from '../../math/vector';
import type { Condition } from '../../scenario/conditions/kind';
import type { Subject } from '../../scenario/elements/subject';
import { isPresent, unitNamed, type Battle } from '../battle';
import { areHostile } from '../hostility';
import { BattleWorld } from '../logic/battle-world';
import { sideSees } from '../sensors/sight';
import { DISABLED } from '../state';
import { toughnessOf, type View } from './view';

/** Units, by their rows. */
export interface Aims {
  /** Enemies to defeat, friends to keep, enemies to take, and enemies that must stay alive. */
  wanted: Set<number>;
  wards: Set<number>;
  prizes: Set<number>;
  spared: Set<number>;
  /** Where friends must get to. */
  goals: Map<number, Circle>;
}

/** Whether a condition comes true as its units are harmed. */
function isLoss(leaf: Condition): boolean {
  if (leaf.tag === 'status') return 'is' in leaf && leaf.is !== 'active' && leaf.is !== 'escaped';
  if (leaf.tag === 'count') return 'atMost' in leaf && leaf.atMost !== undefined;
  if (leaf.tag === 'health') return 'below' in leaf && leaf.below !== undefined;
  return leaf.tag === 'destroyed' || leaf.tag === 'defeated';
}

/** Reads the primary objectives that the player can see, and the factions' command ships. */
export function aimsOf(battle: Battle, faction: number, { ships }: View): Aims {
  const { rules, state, units, setup } = battle;
  const aims: Aims = {
    wanted: new Set(),
    wards: new Set(),
    prizes: new Set(),
    spared: new Set(),
    goals: new Map(),
  };
  const note = (unit: number, ifFriend?: Set<number>, ifEnemy?: Set<number>): void => {
    const ship = ships.get(unit);
    if (ship) (ship.isFriend ? ifFriend : ifEnemy)?.add(unit);
  };
  for (const { command } of setup.scenario.factions)
    note(unitNamed(battle, command), aims.wards, aims.wanted);
  const isHero = rules.hero >= 0 && rules.sides[rules.hero] === rules.sides[faction];
  if (!isHero && !(rules.hero >= 0 && areHostile(battle, faction, rules.hero))) return aims;

  const world = new BattleWorld(battle);
  const isPrize = (unit: number): boolean =>
    areHostile(battle, faction, units.faction[unit]) &&
    (ships.has(unit) ||
      (isPresent(battle, unit) && units.status[unit] === DISABLED && sideSees(battle, faction, unit)));
  const read = (leaf: Condition, isGood: boolean): void => {
    if (!isLoss(leaf) && leaf.tag !== 'captured' && leaf.tag !== 'in-region') return;
    const subject = leaf as Subject;
    // A whole faction singles nobody out.
    const isNamed = (subject.unit ?? subject.group ?? subject.spawn) !== undefined;
    if ('region' in leaf) {
      const { members } = isNamed || subject.faction ? world.fleet(subject) : { members: ships.keys() };
      for (const unit of members) {
        if (isGood && ships.get(unit)?.isFriend) aims.goals.set(unit, world.region(leaf.region as string));
        if (isNamed) note(unit, isGood ? aims.wards : undefined, isGood ? undefined : aims.wanted);
      }
    } else if (isNamed || subject.faction === undefined || leaf.tag === 'captured')
      for (const unit of world.fleet(subject).members) {
        if (leaf.tag === 'captured' && isPrize(unit)) aims.prizes.add(unit);
        else if (leaf.tag === 'captured') note(unit, aims.wards);
        else if (isGood) note(unit, undefined, aims.wanted);
        else note(unit, aims.wards, aims.spared);
      }
  };
  rules.plan.objectives.forEach(({ value, mission, gate, failure }, number) => {
    const { state: standing, hidden } = state.logic.objectives[number];
    const isRunning = state.logic.missions[mission].state === 'running';
    if (value.kind !== 'primary' || standing !== 'open' || hidden || !isRunning) return;
    world.from = mission;
    for (const { leaf, wanted } of gate.leaves) read(leaf, wanted === isHero);
    for (const { leaf, wanted } of failure.leaves) read(leaf, wanted !== isHero);
  });
  return aims;
}

/** How many times its own worth a unit has when an objective turns on it, and an enemy that attacks such a friend. */
const AIM_WEIGHT = 3;
const RAIDER_WEIGHT = 2;

/** Makes ships worth more, or nothing, by their part in the objectives. Even an unarmed one can then come first. */
export function weighAims({ ships, enemies }: View, { wanted, wards, prizes, spared }: Aims): void {
  if (wanted.size + wards.size + prizes.size + spared.size === 0) return;
  const usual =
    enemies.reduce((sum, { worth }) => sum + worth, 0) /
    enemies.reduce((sum, each) => sum + toughnessOf(each), 1);
  for (const ship of ships.values()) {
    if (prizes.has(ship.unit) || spared.has(ship.unit)) ship.worth = 0;
    else if (wanted.has(ship.unit) || wards.has(ship.unit))
      ship.worth = AIM_WEIGHT * Math.max(ship.worth, usual * toughnessOf(ship));
    if (!ship.isFriend && wards.has(ship.target)) ship.worth *= RAIDER_WEIGHT;
  }
}
