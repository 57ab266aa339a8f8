import { choice, element, flag } from '../../content/fields/declare';
import { describeSubject, STATUSES, subject } from '../subject';
import { fleetDetail, isWhole } from './fleet-detail';
import { defineCondition, outOf } from './kind';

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
    const verb = condition.is === 'escaped' || condition.is === 'surrendered' ? 'has' : 'is';
    return `${some}${describeSubject(condition, names)} ${verb} ${condition.is}`;
  },
  detail(condition, world) {
    const fleet = world.fleet(condition);
    return fleetDetail(fleet, fleet.withStatus(condition.is), condition.is);
  },
  progress(condition, world) {
    const fleet = world.fleet(condition);
    return condition.all ? outOf(fleet.withStatus(condition.is), fleet.total) : undefined;
  },
  never: (condition, outlook) => outlook.whyAbsent(condition),
});
