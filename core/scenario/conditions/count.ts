import { element, whole } from '../../content/fields/declare';
import { describeSubject, subject } from '../elements/subject';
import { bounds, describeBounds, isInBounds, rangeOf, whyEmpty } from './bounds';
import { fleetDetail } from './fleet-detail';
import { defineCondition, outOf } from './kind';

export const count = defineCondition({
  schema: element(
    'count',
    'Holds while a number of some units are active, once any has arrived. With none named: the watch list.',
    { ...subject, ...bounds(whole(0, 1e6)) },
  ),
  holds(condition, world) {
    const { total, active } = world.fleet(condition);
    return total > 0 && isInBounds(active, condition);
  },
  sentence: (condition, names) =>
    `${describeSubject(condition, names)} has ${describeBounds(condition)} active`,
  detail: (condition, world) => fleetDetail(world.fleet(condition), world.fleet(condition).active, 'active'),
  progress(condition, world) {
    const { total, active } = world.fleet(condition);
    const [least, most] = rangeOf(condition);
    return least > 0
      ? outOf(Math.min(active, least), least)
      : outOf(total - Math.max(active, most), total - most);
  },
  ruledOut: (condition, future) => future.fates(condition).whyFewer(rangeOf(condition)[0], 'active'),
  never: (condition, reachability) =>
    whyEmpty(condition) ?? reachability.whyAbsent(condition, rangeOf(condition)[0]),
});
