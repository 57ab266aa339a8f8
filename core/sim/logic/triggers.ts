import { LIMITS } from '../../limits';
import { actionKindOf } from '../../scenario/actions';
import type { Battle } from '../battle';
import { TICKS_PER_DECISION } from '../clock';
import { Director } from './director';
import { tickAt } from './battle-world';
import { checkObjective, failUnattainable } from './objectives';
import { NEVER } from './state';
import { wake } from './waking';

/** Whether a trigger is neither spent nor disabled, and its mission runs. */
export function mayFireAgain({ rules, state: { logic } }: Battle, number: number): boolean {
  const { value, mission } = rules.plan.triggers[number];
  const { enabled, times } = logic.triggers[number];
  return enabled && (times === 0 || value.repeat) && logic.missions[mission].state === 'running';
}

/** Whether it is looking at its condition, which it does not while it is busy with its actions. */
export function isArmed(battle: Battle, number: number): boolean {
  return battle.state.logic.triggers[number].step < 0 && mayFireAgain(battle, number);
}

/** The first tick on which a trigger that has fired may do so again. */
export function restedAt({ rules, state }: Battle, number: number): number {
  const { firedAt } = state.logic.triggers[number];
  return firedAt < 0 ? 0 : firedAt + Math.max(1, tickAt(rules.plan.triggers[number].value.interval));
}

/** Runs a trigger's steps until one must wait. Returns the tick on which to look at it again. */
function act(battle: Battle, director: Director, number: number, hurried: boolean): number {
  const { state, rules } = battle;
  const { steps, mission, lastWatched } = rules.plan.triggers[number];
  const own = state.logic.triggers[number];
  director.acting = number;
  for (let skips = hurried; own.step < steps.length; own.step++, own.since = state.tick, skips = false) {
    const { action, gate, seconds } = steps[own.step];
    if (gate) {
      const over = own.since + tickAt(seconds);
      if (!skips && state.tick < over) return Math.min(over, NEVER);
      if (!skips && !director.passes(gate, own.rolls)) return director.nextLook(gate);
      own.rolls = [];
      continue;
    }
    const kind = actionKindOf(action);
    // A spawn that would pass the limit on live units waits until there is room.
    if (battle.live.length + (kind.brings?.(action, director).length ?? 0) > LIMITS.liveUnits) {
      state.crowdedAt ??= state.tick;
      return state.tick + TICKS_PER_DECISION;
    }
    kind.run?.(action, director);
    if (own.step === lastWatched) wake(battle, 'watch', rules.plan.missions[mission].id);
  }
  own.step = -1;
  return isArmed(battle, number) ? Math.max(state.tick + 1, restedAt(battle, number)) : NEVER;
}

function takeTurn(battle: Battle, director: Director, number: number, byHand: boolean): number {
  const { state, rules } = battle;
  const { value, gate, mission, steps } = rules.plan.triggers[number];
  const own = state.logic.triggers[number];
  director.from = mission;
  if (own.step >= 0) return act(battle, director, number, byHand);
  if (!byHand) {
    if (!isArmed(battle, number)) return NEVER;
    if (!director.passes(gate, own.rolls)) return director.nextLook(gate);
    if (state.tick < restedAt(battle, number)) return restedAt(battle, number);
  }
  own.times++;
  own.firedAt = own.since = state.tick;
  own.step = 0;
  // A pause keeps its own rolls there.
  if (steps.some((step) => step.gate)) own.rolls = [];
  battle.events?.push({ t: director.seconds, type: 'trigger', id: value.id ?? '' });
  wake(battle, 'trigger', value.id);
  return act(battle, director, number, false);
}

/**
 * Each trigger gets at most one turn a tick, in file order, so no chain of them can hang a tick. Then
 * the objectives get theirs. A trigger that is fired by hand ignores its condition, or cuts its wait short.
 */
export function runLogic(battle: Battle, firedByHand: readonly number[]): void {
  const { state } = battle;
  const { wakeAt, triggers } = state.logic;
  const { tick } = state;
  let director: Director | undefined;
  for (const number of firedByHand) wakeAt[number] = 0;
  for (let waiter = 0; waiter < wakeAt.length; waiter++) {
    if (wakeAt[waiter] > tick) continue;
    director ??= new Director(battle);
    if (waiter >= triggers.length) checkObjective(battle, director, waiter - triggers.length);
    else if (!state.result) wakeAt[waiter] = takeTurn(battle, director, waiter, firedByHand.includes(waiter));
  }
  if (tick % TICKS_PER_DECISION === 0) {
    if (!state.result) failUnattainable(battle);
    const { x, y, polledX, polledY, count } = battle.units;
    polledX.set(x.subarray(0, count));
    polledY.set(y.subarray(0, count));
  }
}
