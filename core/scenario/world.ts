import { link } from '../content/fields/declare';
import type { Unit } from './objects';

/** The attributes with which a condition picks units. A unit must match all that are given. */
export const subject = {
  unit: link('unit').optional().describe('One unit.'),
  group: link('group').optional().describe('The units of a group.'),
  faction: link('faction').optional().describe('The units of a faction.'),
  spawn: link('spawn').optional().describe('The units that a spawn made.'),
};

export type Subject = Partial<Record<keyof typeof subject, string>>;

export function describeSubject(
  { unit, group, faction, spawn }: Subject,
  unnamed = 'the watch list',
): string {
  const parts = [unit, group && `group ${group}`, spawn && `spawn ${spawn}`, faction && `faction ${faction}`];
  return parts.filter(Boolean).join(' of ') || unnamed;
}

export interface Tally {
  /** The matching units that have entered the battle so far. */
  total: number;
  active: number;
  destroyed: number;
  captured: number;
}

export type Outcome = 'victory' | 'defeat' | 'draw';

/** A running battle as conditions and actions see it. The simulation provides it. */
export interface World {
  readonly seconds: number;
  /** A subject with no attributes means the watch list. */
  tally(subject: Subject): Tally;
  anyInRegion(subject: Subject, region: string): boolean;
  hasSpawned(spawn: string): boolean;
  spawn(id: string, units: readonly Unit[], watch: boolean): void;
  say(text: string): void;
  end(outcome: Outcome, reason: string): void;
}
