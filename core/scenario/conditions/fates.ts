import { element } from '../../content/fields/declare';
import type { Fates } from '../contexts/future';
import { describeSubject, subject } from '../elements/subject';
import type { Fleet } from '../contexts/world';
import { fleetDetail, fleetProgress, isWhole } from './fleet-detail';
import { defineCondition, type ConditionKind } from './kind';

/** A condition that holds once every unit of a fleet has met some fate. */
function fate(
  tag: string,
  help: string,
  count: (fleet: Fleet) => number,
  { ruledOut, lasts }: { ruledOut?: (fates: Fates) => string | undefined; lasts?: (fates: Fates) => boolean },
): ConditionKind {
  return defineCondition({
    schema: element(tag, `${help} With no attribute: the watch list.`, subject),
    holds(condition, world) {
      const fleet = world.fleet(condition);
      return isWhole(fleet, count(fleet));
    },
    sentence: (condition, names) => `${describeSubject(condition, names)} is ${tag}`,
    detail: (condition, world) => fleetDetail(world.fleet(condition), count(world.fleet(condition)), tag),
    progress: (condition, world) => fleetProgress(world.fleet(condition), count),
    ruledOut: (condition, future) => ruledOut?.(future.fates(condition)),
    lasts: (condition, future) => lasts?.(future.fates(condition)) ?? false,
    never: (condition, reachability) =>
      reachability.whyAbsent(condition) ??
      (tag === 'captured' && !reachability.canChangeHands(condition)
        ? 'no ship of another faction has the crew to board it'
        : undefined),
  });
}

export const destroyed = fate(
  'destroyed',
  'Holds when all of some units are destroyed.',
  (fleet) => fleet.withStatus('destroyed'),
  { ruledOut: (fates) => fates.whyNotAll('destroyed'), lasts: (fates) => fates.isClosed() },
);

export const defeated = fate(
  'defeated',
  'Holds when none of some units is active.',
  (fleet) => fleet.total - fleet.active,
  { lasts: (fates) => fates.whyFewer(1, 'active') !== undefined && fates.isClosed() },
);

export const captured = fate(
  'captured',
  'Holds while all of some units are in the hands of a captor.',
  (fleet) => fleet.captured,
  { ruledOut: (fates) => fates.whyNotAllCaptured() },
);
