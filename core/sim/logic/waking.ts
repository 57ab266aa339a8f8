import type { Battle } from '../battle';
import type { Topic } from './plan';

/** A trigger or an objective sleeps until its clock or its next poll, or until one of these wakes it. */

export function wake({ rules, state }: Battle, topic: Topic, id: string | undefined): void {
  const waiters = id === undefined ? undefined : rules.plan.waiters.get(topic)?.get(id);
  if (waiters) for (const waiter of waiters) state.logic.wakeAt[waiter] = 0;
}

/** Wakes those who wait on a unit, which has arrived, been forgotten, or changed its status or faction. */
export function wakeFor(battle: Battle, unit: number): void {
  const { rules, state, units, setup } = battle;
  const { plan } = rules;
  if (plan.waiters.size === 0) return;
  const { origin, group, spawn } = state.roster[unit];
  wake(battle, 'unit', origin);
  wake(battle, 'group', group);
  wake(battle, 'faction', setup.scenario.factions[units.faction[unit]].id);
  if (units.firstFaction[unit] !== units.faction[unit])
    wake(battle, 'faction', setup.scenario.factions[units.firstFaction[unit]].id);
  if (spawn !== undefined) wakeForSpawn(battle, plan.numbers.spawn.get(spawn) ?? 0);
}

export function wakeForSpawn(battle: Battle, spawn: number): void {
  const { spawns, missions } = battle.rules.plan;
  const { value, mission } = spawns[spawn];
  wake(battle, 'spawn', value.id);
  if (value.watch) wake(battle, 'watch', missions[mission].id);
}
