import { nextRandom } from '../../math/random';
import type { Circle, Point } from '../../math/vector';
import { allHold, conditionKindOf } from '../../scenario/conditions';
import type { Condition } from '../../scenario/conditions/kind';
import type { Subject } from '../../scenario/elements/subject';
import type { Delivery, MissionState, ObjectiveState, World } from '../../scenario/contexts/world';
import { isPresent, secondsOf, unitNamed, type Battle } from '../battle';
import { TICKS_PER_DECISION, TICKS_PER_SECOND } from '../clock';
import { amountDelivered } from '../trade/books';
import { squadronOf, type Squadron } from './fleet';
import type { Gate, Plan } from './plan';
import { NEVER, type LogicState } from './state';

/** The first tick on which a battle time has been reached. */
export function tickAt(seconds: number): number {
  return Math.min(NEVER, Math.ceil(seconds * TICKS_PER_SECOND - 1e-6));
}

/** The battle as conditions see it. It changes nothing, but for the rolls that `passes` makes. */
export class BattleWorld implements World {
  /** Set it to another time to ask what the clock alone would bring about. */
  seconds: number;
  /** The number of the mission from which it looks. */
  from = 0;
  /** For triggers that are sure to fire, when they will. */
  readonly foreseen = new Map<string, number>();
  protected readonly plan: Plan;
  protected readonly logic: LogicState;
  private chances: Gate['chances'] = [];
  private rolls: readonly number[] = [];

  constructor(protected readonly battle: Battle) {
    this.seconds = secondsOf(battle);
    this.plan = battle.rules.plan;
    this.logic = battle.state.logic;
  }

  protected numberOf(kind: keyof Plan['numbers'], id: string): number {
    return this.plan.numbers[kind].get(id) ?? -1;
  }

  get missionStartedAt(): number {
    return this.logic.missions[this.from].startedAt / TICKS_PER_SECOND;
  }

  fleet(subject: Subject): Squadron {
    return squadronOf(this.battle, subject, this.from);
  }

  everyone(): Squadron {
    return squadronOf(this.battle, undefined, this.from);
  }

  region(id: string): Circle {
    return this.plan.regions.get(id) as Circle;
  }

  placeOf(id: string): Point | undefined {
    const unit = unitNamed(this.battle, id);
    const { x, y } = this.battle.units;
    return isPresent(this.battle, unit) ? { x: x[unit], y: y[unit] } : undefined;
  }

  variable(name: string): number | undefined {
    return this.logic.variables[this.numberOf('variable', name)];
  }

  firedAt(trigger: string): number | undefined {
    const { firedAt } = this.logic.triggers[this.numberOf('trigger', trigger)];
    return firedAt < 0 ? this.foreseen.get(trigger) : firedAt / TICKS_PER_SECOND;
  }

  objective(id: string): ObjectiveState {
    return this.logic.objectives[this.numberOf('objective', id)].state;
  }

  mission(id: string): MissionState {
    return this.logic.missions[this.numberOf('mission', id)].state;
  }

  hasSpawned(spawn: string): boolean {
    return this.logic.fleets[this.numberOf('spawn', spawn)].length > 0;
  }

  credits(faction: string): number {
    return this.battle.state.credits[this.battle.rules.factionNumbers.get(faction) ?? 0];
  }

  delivered(delivery: Delivery): number {
    return amountDelivered(this.battle, delivery);
  }

  rollOf(condition: Condition): number | undefined {
    return this.rolls[this.chances.findIndex(({ leaf }) => leaf === condition)];
  }

  /** Until it is rolled, a chance goes whichever way lets the whole hold. */
  isLucky(condition: Condition): boolean {
    const roll = this.rollOf(condition);
    if (roll !== undefined) return roll < (conditionKindOf(condition).odds?.(condition) ?? 0);
    return this.chances.some(({ leaf, wanted }) => leaf === condition && wanted);
  }

  /** Whether a gate's conditions hold with the rolls made so far. */
  wouldPass({ conditions, chances }: Gate, rolls: readonly number[]): boolean {
    this.chances = chances;
    this.rolls = rolls;
    return allHold(conditions, this);
  }

  /** Whether they hold. Their chances are rolled as the rest comes true, and are forgotten when it no longer is. */
  passes(gate: Gate, rolls: number[]): boolean {
    if (gate.chances.length === 0) return allHold(gate.conditions, this);
    if (!this.wouldPass(gate, [])) {
      rolls.length = 0;
      return false;
    }
    while (rolls.length < gate.chances.length) rolls.push(nextRandom(this.battle.state.random));
    return this.wouldPass(gate, rolls);
  }

  /** The ticks to come on which the clock alone may change a gate's value. */
  clockTicks({ clocks }: Gate): number[] {
    const ticks: number[] = [];
    for (const leaf of clocks) {
      const tick = tickAt(conditionKindOf(leaf).clockTime?.(leaf, this) ?? 0);
      if (tick > this.battle.state.tick) ticks.push(tick);
    }
    return ticks;
  }

  /** The tick on which a gate must be looked at again, unless something wakes it before. */
  nextLook(gate: Gate): number {
    const { tick } = this.battle.state;
    const poll = gate.polled ? tick - (tick % TICKS_PER_DECISION) + TICKS_PER_DECISION : NEVER;
    return gate.clocks.length > 0 ? this.clockTicks(gate).reduce((a, b) => Math.min(a, b), poll) : poll;
  }
}
