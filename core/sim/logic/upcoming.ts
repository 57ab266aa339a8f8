import { actionKindOf } from '../../scenario/actions';
import { isSpawn } from '../../scenario/actions/spawn';
import { areEnemies } from '../../scenario/factions';
import type { Unit } from '../../scenario/elements/objects';
import type { Subject } from '../../scenario/elements/subject';
import type { Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import { areHostile } from '../hostility';
import { BattleWorld, tickAt } from './battle-world';
import { gatesOf, type Gate, type Step } from './plan';
import { Prognosis } from './prognosis';
import { isArmed, mayFireAgain, restedAt } from './triggers';

/** What the logic will still do if nothing but time passes, which the rules for ending a battle need to know. */

/** The first tick, from some tick on, on which a gate passes by the clock alone. */
function passesAt(world: BattleWorld, gate: Gate, rolls: readonly number[], from: number): number {
  const ticks = [from, ...world.clockTicks(gate).filter((tick) => tick > from)].sort((a, b) => a - b);
  const passes = (tick: number): boolean => {
    world.seconds = tick / TICKS_PER_SECOND;
    return world.wouldPass(gate, rolls);
  };
  return ticks.find(passes) ?? Infinity;
}

/** The units that one trigger will spawn by some tick, in the round that it is in and in its next. */
function broughtBy(battle: Battle, world: BattleWorld, number: number, limit: number): Unit[] {
  const { state, rules } = battle;
  const { value, mission, gate, steps, lastSpawn } = rules.plan.triggers[number];
  const { step, since, rolls } = state.logic.triggers[number];
  let tick = since;
  const follow = (ahead: readonly Step[], firstRolls: readonly number[]): Unit[] =>
    ahead.flatMap(({ action, gate: until, seconds }, i) => {
      if (until && tick <= limit)
        tick = passesAt(
          world,
          until,
          i === 0 ? firstRolls : [],
          Math.max(state.tick, tick + tickAt(seconds)),
        );
      return until || tick > limit ? [] : (actionKindOf(action).brings?.(action, world) ?? []);
    });

  world.from = mission;
  const present = step >= 0 && lastSpawn >= 0 ? follow(steps.slice(step), rolls) : [];
  if (!mayFireAgain(battle, number) || tick > limit || (step >= 0 && lastSpawn < 0)) return present;
  tick = passesAt(world, gate, step < 0 ? rolls : [], Math.max(state.tick, tick, restedAt(battle, number)));
  if (tick <= limit) world.foreseen.set(value.id ?? '', tick / TICKS_PER_SECOND);
  return [...present, ...follow(steps.slice(0, lastSpawn + 1), [])];
}

/** The units that will be spawned before the time limit. */
export function unitsDue(battle: Battle): Unit[] {
  const { plan } = battle.rules;
  if (plan.spawns.length === 0) return [];
  const world = new BattleWorld(battle);
  const limit = tickAt(battle.setup.scenario.timeLimit);
  return plan.triggers.flatMap((_, number) => broughtBy(battle, world, number, limit));
}

/** Whether the hero's side, or with no hero anybody, has had no enemy on the table so far, and a trigger may bring one. */
export function isEnemyYetToCome(battle: Battle): boolean {
  const { setup, units, rules } = battle;
  const { factions } = setup.scenario;
  if (rules.plan.triggers.length === 0) return false;
  const fielded = new Set([
    ...units.firstFaction.subarray(0, units.count),
    ...units.faction.subarray(0, units.count),
  ]);
  const own = [...fielded].filter(
    (faction) => rules.hero < 0 || rules.sides[faction] === rules.sides[rules.hero],
  );
  const isEnemy = (other: number): boolean =>
    own.some(
      (faction) =>
        areHostile(battle, faction, other) || areEnemies(factions[faction], factions[other], setup.scenario),
    );
  if ([...fielded].some(isEnemy)) return false;
  const prognosis = new Prognosis(battle);
  return (
    prognosis.mayRun(
      'spawn',
      (action) =>
        isSpawn(action) &&
        action.units.some(({ faction }) => isEnemy(rules.factionNumbers.get(faction) ?? 0)),
    ) ||
    prognosis.mayRun('change-relation', (action) => (action as { stance?: string }).stance === 'hostile') ||
    prognosis.mayRun('change-faction', (action) =>
      isEnemy(rules.factionNumbers.get((action as { to?: string }).to ?? '') ?? 0),
    )
  );
}

/** Whether a time condition or the end of a wait is still to come. */
export function isClockRunning(battle: Battle): boolean {
  const { plan } = battle.rules;
  const { logic } = battle.state;
  const world = new BattleWorld(battle);
  const ticks = (gates: Gate[], mission: number): boolean => {
    world.from = mission;
    return gates.some((gate) => world.clockTicks(gate).length > 0);
  };
  return (
    plan.triggers.some(({ gate, steps, mission }, number) => {
      const { step } = logic.triggers[number];
      if (step < 0) return isArmed(battle, number) && ticks([gate], mission);
      const { seconds, gate: until } = steps[step];
      return seconds > 0 || ticks(until ? [until] : [], mission);
    }) ||
    plan.objectives.some(
      (objective, number) =>
        logic.objectives[number].state === 'open' &&
        logic.missions[objective.mission].state === 'running' &&
        ticks(gatesOf(objective), objective.mission),
    )
  );
}

/** Whether an objective or a trigger waits for a unit to be destroyed, or to be captured. */
export function isAwaited(battle: Battle, unit: number, fate: 'destroyed' | 'captured'): boolean {
  const { triggers, objectives } = battle.rules.plan;
  const world = new BattleWorld(battle);
  return [...objectives, ...triggers].some(({ gate, mission }) => {
    world.from = mission;
    return gate.leaves.some(
      ({ leaf, wanted }) =>
        wanted && leaf.tag === fate && world.fleet(leaf as Subject).members.includes(unit),
    );
  });
}
