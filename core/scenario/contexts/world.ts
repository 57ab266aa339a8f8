import type { Tagged } from '../../content/fields/declare';
import type { Circle, Point } from '../../math/vector';
import type { PickupTerms } from '../elements/cargo';
import type { Unit } from '../elements/objects';
import type { Order } from '../elements/orders';
import type { Status, Subject } from '../elements/subject';

export type Outcome = 'victory' | 'defeat' | 'draw';

/** An objective is dropped when its mission ends while it is open. */
export const OBJECTIVE_STATES = ['open', 'complete', 'failed', 'dropped'] as const;
export type ObjectiveState = (typeof OBJECTIVE_STATES)[number];

export const MISSION_STATES = ['waiting', 'running', 'ended'] as const;
export type MissionState = (typeof MISSION_STATES)[number];

/** The units that a subject picks, of those that have entered the battle so far. */
export interface Fleet {
  readonly total: number;
  /** A unit that has been captured is not active for those who lost it. */
  readonly active: number;
  readonly captured: number;
  /** Whether a trigger that has fired is still to add to the watch list. */
  readonly isArriving: boolean;
  withStatus(status: Status): number;
  /** The same without the craft that hangars have launched. */
  withoutCraft(): Fleet;
  /** What is left of all their health, from 0 to 1. */
  health(): number;
  /** From a point to the centre of the nearest that is active and in space, or Infinity. `except` is a unit's id. */
  distanceFrom(point: Point, except?: string): number;
  /**
   * How many of those have their centre in a circle, or had at one moment as they passed through since the last poll.
   * A circle around the unit `except` moves with it.
   */
  inside(circle: Circle, except?: string): number;
  /** The battle time at which one of them was last hit, by some faction or by any. */
  attackedAt(by: string | undefined): number | undefined;
}

/** Picks deliveries by their item, by the unit where they were made, and by the faction that made them. */
export interface Delivery {
  item?: string;
  at?: string;
  faction?: string;
}

/** A running battle as conditions see it, from inside one mission. The simulation provides it. */
export interface World {
  readonly seconds: number;
  readonly missionStartedAt: number;
  /** A subject with no attributes means the mission's watch list. */
  fleet(subject: Subject): Fleet;
  everyone(): Fleet;
  region(id: string): Circle;
  /** Where a unit is, while it is in space. */
  placeOf(unit: string): Point | undefined;
  variable(name: string): number | undefined;
  /** When a trigger last fired. */
  firedAt(trigger: string): number | undefined;
  objective(id: string): ObjectiveState;
  mission(id: string): MissionState;
  hasSpawned(spawn: string): boolean;
  credits(faction: string): number;
  delivered(delivery: Delivery): number;
  /** How the roll for a condition with odds came out. Nothing until the rest of its condition holds. */
  rollOf(condition: Tagged): number | undefined;
  isLucky(condition: Tagged): boolean;
}

export interface Arrival {
  id: string;
  units: readonly Unit[];
  region?: string;
  from?: string;
}

/** The same battle as actions see it. */
export interface Stage extends World {
  spawn(arrival: Arrival): void;
  despawn(spawn: string): void;
  say(text: string, speaker?: string): void;
  order(subject: Subject, orders: readonly Order[], append: boolean): void;
  changeFaction(subject: Subject, faction: string): void;
  setHostile(faction: string, other: string, hostile: boolean): void;
  setVariable(name: string, value: number): void;
  reveal(objective: string): void;
  settle(objective: string, state: 'complete' | 'failed'): void;
  enable(trigger: string, enabled: boolean): void;
  damage(subject: Subject, amount: number): void;
  /** Without an amount, as good as new. */
  repair(subject: Subject, amount: number | undefined): void;
  pay(faction: string, amount: number, payer: string | undefined): void;
  offerPickup(unit: string, terms: PickupTerms): void;
  changeEnvironment(key: string | undefined): void;
  playMusic(key: string | undefined): void;
  startMission(id: string): void;
  /** Without an id, the mission that the action is in. */
  endMission(id: string | undefined): void;
  end(outcome: Outcome, reason: string): void;
}
