import { choice, element, flag } from '../../content/fields/declare';
import { describeStatus, describeSubject, STATUSES, subject } from '../elements/subject';
import { fleetDetail, fleetProgress, isWhole } from './fleet-detail';
import { defineCondition } from './kind';

export const status = defineCondition({
  schema: element('status', 'Holds while one of some units has a status. With none named: the watch list.', {
    ...subject,
    is: choice(STATUSES).describe('The status.'),
    all: flag.default(false).describe('Whether every one of them must have it.'),
  }),
  holds(condition, world) {
    const fleet = world.fleet(condition);
    const count = fleet.withStatus(condition.is);
    return condition.all ? isWhole(fleet, count) : count > 0;
  },
  sentence(condition, names) {
    const some = condition.unit === undefined ? `${condition.all ? 'all' : 'one'} of ` : '';
    return `${some}${describeSubject(condition, names)} ${describeStatus(condition.is)}`;
  },
  detail(condition, world) {
    const fleet = world.fleet(condition);
    return fleetDetail(fleet, fleet.withStatus(condition.is), condition.is);
  },
  progress: (condition, world) =>
    condition.all
      ? fleetProgress(world.fleet(condition), (fleet) => fleet.withStatus(condition.is))
      : undefined,
  ruledOut(condition, future) {
    const fates = future.fates(condition);
    return condition.all ? fates.whyNotAll(condition.is) : fates.whyFewer(1, condition.is);
  },
  lasts: (condition, future) =>
    (condition.is === 'destroyed' || condition.is === 'escaped') && future.fates(condition).isClosed(),
  never: (condition, reachability) => reachability.whyAbsent(condition),
});
