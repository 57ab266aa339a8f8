import type { Action } from '../../scenario/actions/kind';
import { whyRuledOut } from '../../scenario/conditions';
import type { Fates, Future } from '../../scenario/contexts/future';
import type { Names } from '../../scenario/names';
import type { Subject } from '../../scenario/elements/subject';
import type { Battle } from '../battle';
import { FleetFates } from './fates';
import { BattleWorld } from './battle-world';
import type { Gate, StepAt } from './plan';

/** A chain of triggers that wait for each other is followed this far, and beyond it anything may happen. */
const LONGEST_CHAIN = 8;

type Filter = (action: Action, mission: number) => boolean;

/** Tells what can no longer happen in a battle. It changes nothing, and holds for one moment. */
export class Prognosis extends BattleWorld implements Future {
  readonly names: Names;
  /** The triggers that are being asked about, and what is known of those that have been. */
  private depth = 0;
  private readonly reasons = new Map<Gate, string | undefined>();

  constructor(
    battle: Battle,
    /** A unit that is to be taken as having surrendered, or -1. */
    readonly surrendering = -1,
  ) {
    super(battle);
    this.names = battle.rules.plan.names;
  }

  fates(subject: Subject): Fates {
    return new FleetFates(this.battle, this, subject);
  }

  /** A mission that is started afresh resets its own triggers and objectives, so only others see a second play. */
  mayReplay(mission: number): boolean {
    return mission !== this.from && this.plan.missions[mission].repeatable;
  }

  mayRestart(kind: 'mission' | 'objective', id: string): boolean {
    const number = this.numberOf(kind, id);
    return this.mayReplay(kind === 'mission' ? number : this.plan.objectives[number].mission);
  }

  /** Whether a trigger is left to fire, whatever its conditions say. */
  isUnspent(trigger: number): boolean {
    const { value, mission } = this.plan.triggers[trigger];
    const { times, enabled } = this.logic.triggers[trigger];
    if (this.mayReplay(mission)) return true;
    return (
      (times === 0 || value.repeat) &&
      this.logic.missions[mission].state !== 'ended' &&
      (enabled || this.plan.steps.has(`enable ${value.id}`))
    );
  }

  isAhead({ trigger, step }: Pick<StepAt, 'trigger' | 'step'>): boolean {
    const present = this.logic.triggers[trigger].step;
    return present >= 0 && present <= step;
  }

  private stepsOf(key: string, filter?: Filter): readonly StepAt[] {
    const steps = this.plan.steps.get(key) ?? [];
    return filter
      ? steps.filter(({ action, trigger }) => filter(action, this.plan.triggers[trigger].mission))
      : steps;
  }

  /** Whether an action of some kind has yet to run, without a look at the conditions before it. */
  isPending(tag: string, filter: Filter): boolean {
    return this.stepsOf(tag).some(
      (at) =>
        (this.isAhead(at) || this.isUnspent(at.trigger)) &&
        filter(at.action, this.plan.triggers[at.trigger].mission),
    );
  }

  private whyShut(gate: Gate, mission: number): string | undefined {
    if (this.reasons.has(gate) || this.depth >= LONGEST_CHAIN) return this.reasons.get(gate);
    // Triggers that wait for each other in a ring find this, and are taken to be alive.
    this.reasons.set(gate, undefined);
    const { from } = this;
    this.from = mission;
    this.depth++;
    const reason = whyRuledOut(gate.conditions, this);
    this.depth--;
    this.from = from;
    this.reasons.set(gate, reason);
    return reason;
  }

  /** Why a trigger will not come to one of its steps. Step -1 is its firing. */
  private whyNotReached(at: Pick<StepAt, 'trigger' | 'step'>): string | undefined {
    const { value, gate, steps, mission } = this.plan.triggers[at.trigger];
    const present = this.logic.triggers[at.trigger].step;
    const isUnderWay = this.isAhead(at);
    if (!isUnderWay && !this.isUnspent(at.trigger))
      return `the trigger ${this.names('trigger', value.id ?? '')} can no longer fire`;
    if (this.mayReplay(mission) || this.logic.missions[mission].state === 'waiting') return undefined;
    const pauses = steps
      .slice(isUnderWay ? present : 0, Math.max(0, at.step))
      .flatMap((each) => each.gate ?? []);
    for (const each of isUnderWay ? pauses : [gate, ...pauses]) {
      const reason = this.whyShut(each, mission);
      if (reason !== undefined) return reason;
    }
    return undefined;
  }

  /** Why none of some steps will be reached. Nothing if one may, or if there are none. */
  private whyNoneReached(steps: readonly StepAt[]): string | undefined {
    let first: string | undefined;
    for (const at of steps) {
      const reason = this.whyNotReached(at);
      if (reason === undefined) return undefined;
      first ??= reason;
    }
    return first;
  }

  /** Whether an action of some kind may still run. */
  mayRun(key: string, filter?: Filter): boolean {
    return this.stepsOf(key, filter).some((at) => this.whyNotReached(at) === undefined);
  }

  whyNotFired(trigger: string): string | undefined {
    return this.whyNotReached({ trigger: this.numberOf('trigger', trigger), step: -1 });
  }

  whyUnchanged(variable: string): string | undefined {
    return this.whyNoneReached(this.stepsOf(`variable ${variable}`));
  }

  /** Why an open objective will never be complete, by its conditions or by an action. */
  whyUnattainable(objective: number): string | undefined {
    const { value, gate, mission } = this.plan.objectives[objective];
    this.from = mission;
    const completions = this.stepsOf(`complete ${value.id}`);
    const reason =
      gate.conditions.length > 0 ? whyRuledOut(gate.conditions, this) : this.whyNoneReached(completions);
    if (reason === undefined || this.mayRun(`complete ${value.id}`)) return undefined;
    if (value.kind !== 'primary') return reason;
    // Its failure would end the battle, which must not cut short another way out that the author has written.
    const { id } = this.plan.missions[mission];
    const endsItsMission: Filter = (action, its) =>
      ((action as { mission?: string }).mission ?? this.plan.missions[its].id) === id;
    const hasWayOut =
      this.mayRun('end-mission', endsItsMission) || this.stepsOf('end').some((at) => this.isAhead(at));
    return hasWayOut ? undefined : reason;
  }
}

/** Whether an objective counts yet. One that is hidden and optional would be given away by its failure. */
export function isPursued({ rules, state: { logic } }: Battle, objective: number): boolean {
  const { value, mission } = rules.plan.objectives[objective];
  const { state, hidden } = logic.objectives[objective];
  return (
    state === 'open' && logic.missions[mission].state === 'running' && (!hidden || value.kind === 'primary')
  );
}

/** The objective of a faction's that can still be met, and could not if a unit surrendered to it, or -1. */
export function objectiveBarredBy(battle: Battle, unit: number, faction: number): number {
  const { plan, hero, sides } = battle.rules;
  if (plan.objectives.length === 0 || (hero >= 0 && sides[faction] !== sides[hero])) return -1;
  const [now, after] = [new Prognosis(battle), new Prognosis(battle, unit)];
  return plan.objectives.findIndex(
    (_, objective) =>
      isPursued(battle, objective) &&
      after.whyUnattainable(objective) !== undefined &&
      now.whyUnattainable(objective) === undefined,
  );
}
