import { element } from '../../content/fields/declare';
import { describeSubject, subject } from '../subject';
import type { Fleet } from '../world';
import { fleetDetail, isWhole } from './fleet-detail';
import { defineCondition, outOf, type ConditionKind } from './kind';

/** A condition that holds once every unit of a fleet has met some fate. */
function fate(tag: string, help: string, count: (fleet: Fleet) => number): ConditionKind {
  return defineCondition({
    schema: element(tag, `${help} With no attribute: the watch list.`, subject),
    holds(condition, world) {
      const fleet = world.fleet(condition);
      return isWhole(fleet, count(fleet));
    },
    sentence: (condition, names) => `${describeSubject(condition, names)} is ${tag}`,
    detail: (condition, world) => fleetDetail(world.fleet(condition), count(world.fleet(condition)), tag),
    progress: (condition, world) => outOf(count(world.fleet(condition)), world.fleet(condition).total),
    never: (condition, outlook) =>
      outlook.whyAbsent(condition) ??
      (tag === 'captured' && !outlook.canChangeHands(condition)
        ? 'only a base, or a station that belongs to one, can be captured'
        : undefined),
  });
}

export const destroyed = fate('destroyed', 'Holds when all of some units are destroyed.', (fleet) =>
  fleet.withStatus('destroyed'),
);

export const defeated = fate(
  'defeated',
  'Holds when none of some units is active.',
  (fleet) => fleet.total - fleet.active,
);

export const captured = fate(
  'captured',
  'Holds while all of some bases, or their stations, are in the hands of a captor.',
  (fleet) => fleet.captured,
);
