import { secondsOf, takeCensus, type Battle } from '../battle';
import { BattleWorld } from './battle-world';
import { announceObjective, checkObjective, settleObjective } from './objectives';
import { freshObjective, freshTrigger } from './state';
import { wake, wakeFor, wakeForSpawn } from './waking';

function setMissionState(battle: Battle, mission: number, state: 'running' | 'ended'): void {
  const { id } = battle.rules.plan.missions[mission];
  battle.state.logic.missions[mission].state = state;
  battle.events?.push({ t: secondsOf(battle), type: 'mission', id, state });
  wake(battle, 'mission', id);
  takeCensus(battle);
}

/** Conditions no longer count these units. A census must follow. */
export function forgetUnits(battle: Battle, units: Iterable<number>): void {
  for (const unit of units) {
    battle.units.forgotten[unit] = 1;
    wakeFor(battle, unit);
  }
}

/** Drops the actions that a trigger is waiting to run. */
export function cancelTrigger(battle: Battle, number: number): void {
  const { plan } = battle.rules;
  const own = battle.state.logic.triggers[number];
  if (own.step < 0) return;
  own.step = -1;
  own.rolls = [];
  wake(battle, 'watch', plan.missions[plan.triggers[number].mission].id);
}

/** `acting` is the trigger that asks for it, which goes on with its actions. */
export function endMission(battle: Battle, mission: number, acting: number): void {
  const { logic } = battle.state;
  const { plan } = battle.rules;
  if (logic.missions[mission].state !== 'running') return;
  const world = new BattleWorld(battle);
  plan.objectives.forEach((objective, number) => {
    if (objective.mission !== mission) return;
    // What ends a mission is often what completes its objective, which would have had its turn too late.
    checkObjective(battle, world, number);
    settleObjective(battle, number, objective.isKept ? 'complete' : 'dropped');
  });
  plan.triggers.forEach((trigger, number) => {
    if (trigger.mission === mission && number !== acting) cancelTrigger(battle, number);
  });
  plan.spawns.forEach((spawn, number) => {
    if (spawn.mission !== mission) return;
    logic.fleets[number] = [];
    wakeForSpawn(battle, number);
  });
  setMissionState(battle, mission, 'ended');
}

export function startMission(battle: Battle, mission: number, acting: number): void {
  const { logic, roster, tick } = battle.state;
  const { plan } = battle.rules;
  const own = logic.missions[mission];
  if (own.state === 'running' || (own.plays > 0 && !plan.missions[mission].repeatable)) return;
  own.startedAt = tick;
  const isRepeat = own.plays++ > 0;
  plan.triggers.forEach((trigger, number) => {
    if (trigger.mission !== mission) return;
    logic.wakeAt[number] = 0;
    if (!isRepeat) return;
    const { step, since } = logic.triggers[number];
    Object.assign(logic.triggers[number], freshTrigger(trigger), number === acting && { step, since });
    wake(battle, 'trigger', trigger.value.id);
  });
  plan.objectives.forEach((objective, number) => {
    if (objective.mission !== mission) return;
    logic.wakeAt[plan.triggers.length + number] = 0;
    if (isRepeat) logic.objectives[number] = freshObjective(objective);
    if (!logic.objectives[number].hidden) announceObjective(battle, number, logic.objectives[number].state);
    wake(battle, 'objective', objective.value.id);
  });
  for (const [number, { value, mission: its }] of isRepeat ? plan.spawns.entries() : []) {
    if (its !== mission) continue;
    logic.fleets[number] = [];
    // The units of the last play must not answer for those of this one.
    const earlier = value.units.flatMap(({ id }) => battle.arrivals.get(id ?? '') ?? []);
    forgetUnits(
      battle,
      earlier.filter((unit) => !battle.units.forgotten[unit] && roster[unit].spawn === value.id),
    );
  }
  setMissionState(battle, mission, 'running');
}
