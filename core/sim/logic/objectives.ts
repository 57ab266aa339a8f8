import { capitalised } from '../../capitalised';
import type { ObjectiveState } from '../../scenario/contexts/world';
import { secondsOf, type Battle } from '../battle';
import type { BattleWorld } from './battle-world';
import { isPursued, Prognosis } from './prognosis';
import { NEVER } from './state';
import { wake } from './waking';

export function announceObjective(battle: Battle, number: number, state: ObjectiveState): void {
  const { id = '' } = battle.rules.plan.objectives[number].value;
  const { reason } = battle.state.logic.objectives[number];
  battle.events?.push({ t: secondsOf(battle), type: 'objective', id, state, ...(reason && { reason }) });
}

/** Only an open objective can be settled, and it stays so until its mission is started again. */
export function settleObjective(
  battle: Battle,
  number: number,
  state: Exclude<ObjectiveState, 'open'>,
): void {
  const { logic } = battle.state;
  const own = logic.objectives[number];
  const { id, score } = battle.rules.plan.objectives[number].value;
  if (own.state !== 'open') return;
  own.state = state;
  if (state !== 'dropped') own.hidden = false;
  if (state === 'complete') logic.score += score;
  if (!own.hidden) announceObjective(battle, number, state);
  wake(battle, 'objective', id);
}

/** Failure is looked at first, so an objective whose conditions both come true on one tick fails. */
export function checkObjective(battle: Battle, world: BattleWorld, number: number): void {
  const { logic } = battle.state;
  const { gate, failure, mission } = battle.rules.plan.objectives[number];
  const own = logic.objectives[number];
  const waiter = logic.triggers.length + number;
  logic.wakeAt[waiter] = NEVER;
  if (own.state !== 'open' || logic.missions[mission].state !== 'running') return;
  world.from = mission;
  if (failure.conditions.length > 0 && world.passes(failure, own.failureRolls))
    settleObjective(battle, number, 'failed');
  else if (gate.conditions.length > 0 && world.passes(gate, own.rolls))
    settleObjective(battle, number, 'complete');
  else logic.wakeAt[waiter] = Math.min(world.nextLook(gate), world.nextLook(failure));
}

/** Fails the objectives that can no longer be met. */
export function failUnattainable(battle: Battle): void {
  const { objectives } = battle.state.logic;
  for (let number = 0; number < objectives.length; number++) {
    const reason = isPursued(battle, number) ? new Prognosis(battle).whyUnattainable(number) : undefined;
    if (reason === undefined) continue;
    objectives[number].reason = capitalised(reason);
    settleObjective(battle, number, 'failed');
  }
}

/** A victory completes the objectives that ask only that something does not happen. */
export function completeKept(battle: Battle): void {
  battle.rules.plan.objectives.forEach(({ isKept, mission }, number) => {
    if (isKept && battle.state.logic.missions[mission].state === 'running')
      settleObjective(battle, number, 'complete');
  });
}
