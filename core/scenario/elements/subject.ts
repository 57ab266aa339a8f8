import { link } from '../../content/fields/declare';
import { memoize } from '../../memoize';
import type { Names } from '../names';

export const STATUSES = ['active', 'disabled', 'derelict', 'surrendered', 'escaped', 'destroyed'] as const;
export type Status = (typeof STATUSES)[number];

/** The attributes with which a condition or an action picks units. A unit must match all that are given. */
export const subject = {
  unit: link('unit').optional().describe('One unit.'),
  group: link('group').optional().describe('The units of a group.'),
  faction: link('faction').optional().describe('The units of a faction.'),
  spawn: link('spawn').optional().describe('The units that a spawn made.'),
};

export type Subject = Partial<Record<keyof typeof subject, string>>;

/** The subject that picks one unit. A battle keeps what it has gathered by the subject's identity. */
export const unitSubject = memoize((unit: string): Subject => ({ unit }));

/** A subject that names nothing stands for the watch list. */
export function isUnnamed({ unit, group, faction, spawn }: Subject): boolean {
  return (unit ?? group ?? faction ?? spawn) === undefined;
}

export function describeSubject(chosen: Subject, names: Names, unnamed = 'the watch list'): string {
  const parts = (['unit', 'group', 'spawn', 'faction'] as const).flatMap((target) => {
    const id = chosen[target];
    return id === undefined ? [] : names(target, id);
  });
  return parts.join(' of ') || unnamed;
}

/** Such as "has escaped" or "is disabled". */
export function describeStatus(status: Status): string {
  return `${status === 'escaped' || status === 'surrendered' ? 'has' : 'is'} ${status}`;
}
