import type { Names } from '../names';
import type { Status, Subject } from '../elements/subject';
import type { World } from './world';

/**
 * In a running battle, what is certain about the rest of it. Everything here errs on the side of "it still may",
 * and each `why` gives a reason for the player, such as "Claw has escaped", or nothing when it may.
 */

/** What can still become of the units that a subject picks. */
export interface Fates {
  /** Why one of them will never have a status. */
  whyNotAll(status: Status): string | undefined;
  whyNotAllCaptured(): string | undefined;
  /** Why there will never be so many of them with a status. */
  whyFewer(count: number, status: Status): string | undefined;
  /** Why none of them will be hit again. */
  whyUntouchable(): string | undefined;
  /** Whether no unit will be added to them or forgotten. */
  isClosed(): boolean;
}

export interface Future extends World {
  readonly names: Names;
  fates(subject: Subject): Fates;
  /** Why a trigger will not fire, or not again. */
  whyNotFired(trigger: string): string | undefined;
  whyUnchanged(variable: string): string | undefined;
  /** Whether a mission, or the one that an objective is in, may be started afresh. */
  mayRestart(kind: 'mission' | 'objective', id: string): boolean;
}
