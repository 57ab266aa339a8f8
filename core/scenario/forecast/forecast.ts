import { distance } from '../../math/vector';
import { actionKindOf, stepsOf } from '../actions';
import { isPause, type Action } from '../actions/kind';
import { whyNever } from '../conditions';
import type { Condition } from '../conditions/kind';
import { failureOf, type Objective, type Trigger } from '../elements/logic';
import type { Milestone, Reachability, Prospects } from '../contexts/reachability';
import type { Spawn } from '../elements/spawn';
import { isUnnamed, type Subject } from '../elements/subject';
import { partsNamed, type Part, type ScenarioView } from '../view';
import type { Delivery } from '../contexts/world';
import { whyAtOdds } from './at-odds';
import { whyNotAsRich, whyNotDelivered } from './economy';
import { missionAround, Muster } from './muster';

/** Something that may come about: a milestone and its id, a change to a variable, or a spawn. */
export type Fact = string | Spawn;

/** A trigger, or one way for an objective to be settled. */
export interface Actor {
  part: Part<Trigger | Objective>;
  mission: string;
  /** Each gives the reason for which the actor cannot get past it, or does its part and gives nothing. */
  stages: (() => string | undefined)[];
  passed: number;
  /** Why it is stuck, and the facts that it is waiting for. */
  reason?: string;
  needs: Fact[];
}

const NEVER: Record<Milestone, (id: string) => string> = {
  fired: (id) => `the trigger "${id}" never fires`,
  enabled: () => 'it is disabled, and nothing enables it',
  complete: (id) => `the objective "${id}" is never completed`,
  failed: (id) => `the objective "${id}" never fails`,
  running: (id) => `the mission "${id}" is never started`,
  ended: (id) => `the mission "${id}" is never ended`,
  joined: (id) => `no unit ever belongs to ${id}`,
  outcome: (id) => `nothing ends the battle in ${id}`,
};

/** Works out all that may come about in a scenario. An actor is tried again only when a fact that it needs has. */
export class Forecast implements Reachability, Prospects {
  readonly timeLimit: number;
  readonly actors: Actor[] = [];
  /** The actors that would bring each fact about, if they got that far. */
  readonly sources = new Map<Fact, Actor[]>();
  mission = '';
  /** The facts that the questions since this was last emptied have missed. */
  missed: Fact[] = [];
  private readonly muster: Muster;
  private readonly facts = new Set<Fact>();
  private readonly waiting = new Map<Fact, Actor[]>();
  private readonly queue: Actor[] = [];
  private readonly variables = new Map<string, { values: Set<number>; up: number; down: number }>();
  /** Whether the actions in hand may run more than once, and the spawns that may. */
  private repeats = false;
  private readonly repeated = new Set<Spawn>();

  constructor(private readonly view: ScenarioView) {
    this.timeLimit = view.scenario.timeLimit;
    this.muster = new Muster(view);
    this.allow('running', '');
    const missions = partsNamed(view, 'mission').map(({ value }) => value);
    for (const { id, running } of missions) if (running) this.allow('running', id);
    const repeatable = new Set(missions.filter((each) => each.repeatable).map(({ id }) => id));
    for (const part of partsNamed(view, 'trigger'))
      this.castTrigger(part, repeatable.has(missionAround(part)));
    for (const part of partsNamed(view, 'objective')) this.castObjective(part);
    for (const actor of this.queue) this.advance(actor);
  }

  private cast(part: Actor['part'], stages: Actor['stages'], gives: Fact[]): void {
    const mission = missionAround(part);
    const actor = {
      part,
      mission,
      stages: [() => this.whyNot('running', mission), ...stages],
      passed: 0,
      needs: [],
    };
    this.actors.push(actor);
    this.queue.push(actor);
    for (const fact of gives) if (!this.sources.get(fact)?.push(actor)) this.sources.set(fact, [actor]);
  }

  private castTrigger(part: Part<Trigger>, inRepeatable: boolean): void {
    const { id = '', enabled, repeat, when } = part.value;
    const steps = stepsOf(part.value.do.actions);
    const allows = (action: Action, prospects: Prospects): undefined =>
      void actionKindOf(action).allows?.(action, prospects);
    const gives: Fact[] = [`fired ${id}`];
    const changes = (name: string): unknown => gives.push(`variable ${name}`);
    const listener: Prospects = {
      mission: missionAround(part),
      allow: (milestone, its) => gives.push(`${milestone} ${its}`),
      spawn: (spawn) => gives.push(spawn),
      set: changes,
      add: changes,
    };
    for (const step of steps) if (!isPause(step)) allows(step, listener);
    const stages = steps.map((step) => () => {
      this.repeats = repeat || inRepeatable;
      return isPause(step) ? whyNever(step.until, this) : allows(step, this);
    });
    const fires = (): string | undefined =>
      (enabled ? undefined : this.whyNot('enabled', id)) ??
      whyNever(when.conditions, this) ??
      void this.allow('fired', id);
    this.cast(part, [fires, ...stages], gives);
  }

  private castObjective(part: Part<Objective>): void {
    const { id = '', conditions } = part.value;
    const failure = failureOf(part.value);
    const settles = (state: Milestone, list: readonly Condition[]): void =>
      this.cast(part, [() => whyNever(list, this) ?? void this.allow(state, id)], [`${state} ${id}`]);
    if (conditions.length + failure.length > 0) settles('complete', conditions);
    if (failure.length > 0) settles('failed', failure);
  }

  private advance(actor: Actor): void {
    this.mission = actor.mission;
    for (; actor.passed < actor.stages.length; actor.passed++) {
      this.missed = [];
      actor.reason = actor.stages[actor.passed]();
      actor.needs = actor.reason === undefined ? [] : [...this.missed];
      for (const fact of actor.needs)
        if (!this.waiting.get(fact)?.push(actor)) this.waiting.set(fact, [actor]);
      if (actor.reason !== undefined) return;
    }
  }

  private learn(fact: Fact): void {
    this.facts.add(fact);
    for (const actor of new Set(this.waiting.get(fact))) this.queue.push(actor);
    this.waiting.delete(fact);
  }

  private knows(fact: Fact): boolean {
    if (!this.facts.has(fact)) this.missed.push(fact);
    return this.facts.has(fact);
  }

  private variable(name: string): { values: Set<number>; up: number; down: number } {
    const known = this.variables.get(name) ?? { values: new Set([0]), up: 0, down: 0 };
    this.variables.set(name, known);
    return known;
  }

  allow(milestone: Milestone, id: string): void {
    this.learn(`${milestone} ${id}`);
  }

  spawn(spawn: Spawn): void {
    if (this.repeats) this.repeated.add(spawn);
    this.learn(spawn);
  }

  set(name: string, value: number): void {
    this.variable(name).values.add(value);
    this.learn(`variable ${name}`);
  }

  add(name: string, amount: number): void {
    if (amount !== 0)
      this.variable(name)[amount > 0 ? 'up' : 'down'] += this.repeats ? amount * Infinity : amount;
    this.learn(`variable ${name}`);
  }

  whyNot(milestone: Milestone, id: string): string | undefined {
    return this.knows(`${milestone} ${id}`) ? undefined : NEVER[milestone](id);
  }

  whyAbsent(subject: Subject, count = 1): string | undefined {
    const { faction } = subject;
    // A wave has no id until the battle is set up, and is sure to have come when the next waits for it.
    if (subject.spawn === '') return undefined;
    if (faction !== undefined && this.knows(`joined ${faction}`)) return undefined;
    const recruits = this.muster
      .recruits(subject, this.mission)
      .filter(
        (each) => (faction ?? each.unit.faction) === each.unit.faction || this.muster.canBeCaptured(each),
      );
    if (recruits.length === 0)
      return isUnnamed(subject)
        ? 'no spawn of its mission has watch="true"'
        : 'no unit matches all that it names';
    // A faction alone also has the craft that it launches, and the bases that it takes.
    const needed =
      faction !== undefined && isUnnamed({ ...subject, faction: undefined }) ? 1 : Math.max(1, count);
    let most = 0;
    for (const { spawn } of recruits) {
      if (!spawn || this.knows(spawn)) most += spawn && this.repeated.has(spawn) ? Infinity : 1;
      if (most >= needed) return undefined;
    }
    return most === 0 ? 'those units are never spawned' : `there are never more than ${most} of those units`;
  }

  whyNotBetween(name: string, least: number, most: number): string | undefined {
    const { values, up, down } = this.variable(name);
    // Sums of fractions are not exact.
    if ([...values].some((value) => value + up >= least - 1e-6 && value + down <= most + 1e-6))
      return undefined;
    this.missed.push(`variable ${name}`);
    return `no action that can run takes ${name} there`;
  }

  whyAtOdds = whyAtOdds;

  whyNotDelivered(delivery: Delivery, amount: number): string | undefined {
    return whyNotDelivered(this.view, delivery, amount);
  }

  whyNotAsRich(least: number): string | undefined {
    return whyNotAsRich(this.view, least);
  }

  canChangeHands(subject: Subject): boolean {
    const recruits = this.muster.recruits(subject, this.mission);
    return subject.faction !== undefined || recruits.every((each) => this.muster.canBeCaptured(each));
  }

  canEnter(subject: Subject, id: string): boolean {
    const region = this.view.scenario.regions.find((each) => each.id === id);
    return (
      !region ||
      subject.faction !== undefined ||
      this.muster
        .recruits(subject, this.mission)
        .some(
          (each) =>
            each.spawn !== undefined ||
            (this.muster.typeOf(each)?.tag ?? 'ship') === 'ship' ||
            distance(each.unit, region) <= region.radius,
        )
    );
  }
}
