import type { Tagged } from '../../content/fields/declare';
import type { Spawn } from '../elements/spawn';
import type { Subject } from '../elements/subject';
import type { Delivery } from './world';

/**
 * Before Play, the checks work out what may ever come about: from the start, through every trigger
 * that may fire. Conditions ask a Reachability, and actions tell Prospects. Both err on the side of "it may".
 */

/** What can be so of a trigger, an objective, a mission, a faction or the battle. */
export type Milestone =
  'fired' | 'enabled' | 'complete' | 'failed' | 'running' | 'ended' | 'joined' | 'outcome';

/** Each `why` gives the reason for which something cannot be, or nothing when it may. */
export interface Reachability {
  readonly timeLimit: number;
  whyNot(milestone: Milestone, id: string): string | undefined;
  /** Why there are never as many of some units. */
  whyAbsent(subject: Subject, count?: number): string | undefined;
  whyNotBetween(variable: string, least: number, most: number): string | undefined;
  /** Why some conditions rule each other out. */
  whyAtOdds(conditions: readonly Tagged[]): string | undefined;
  whyNotDelivered(delivery: Delivery, amount: number): string | undefined;
  /** Why no faction ever has so many credits. */
  whyNotAsRich(least: number): string | undefined;
  canChangeHands(subject: Subject): boolean;
  canEnter(subject: Subject, region: string): boolean;
}

export interface Prospects {
  /** The id of the mission that the action is in. */
  readonly mission: string;
  allow(milestone: Milestone, id: string): void;
  spawn(spawn: Spawn): void;
  set(variable: string, value: number): void;
  add(variable: string, amount: number): void;
}
