import { element, flag, link, quantity } from '../../content/fields/declare';
import { describeSubject, subject, unitSubject, type Subject } from '../elements/subject';
import { TABLE_METRES } from '../elements/table';
import type { World } from '../contexts/world';
import { defineCondition } from './kind';

function metresOf(condition: Subject & { to: string }, world: World): number {
  const place = world.placeOf(condition.to);
  return place ? world.fleet(condition).distanceFrom(place, condition.to) : Infinity;
}

export const distanceCondition = defineCondition({
  schema: element(
    'distance',
    'Holds while one of some active units is near another unit. With none named: the watch list.',
    {
      ...subject,
      to: link('unit').describe(
        'The other unit. It must be in space, but need not be active, and is not near itself.',
      ),
      within: quantity('m', 0, TABLE_METRES).default(1000).describe('From centre to centre.'),
      outside: flag.default(false).describe('Holds instead while even the nearest is farther than that.'),
    },
  ),
  polled: true,
  holds(condition, world) {
    const { to, within, outside } = condition;
    const place = world.placeOf(to);
    if (!place) return false;
    const isNear = world.fleet(condition).inside({ x: place.x, y: place.y, radius: within }, to) > 0;
    return outside ? !isNear && metresOf(condition, world) < Infinity : isNear;
  },
  sentence: (condition, names) =>
    `${describeSubject(condition, names)} is ${condition.outside ? `more than ${condition.within} m from` : `within ${condition.within} m of`} ${names('unit', condition.to)}`,
  detail(condition, world) {
    const metres = metresOf(condition, world);
    return metres < Infinity
      ? `the nearest is ${Math.round(metres)} m away`
      : 'they are not both on the table';
  },
  progress(condition, world) {
    const metres = metresOf(condition, world);
    return metres < Infinity ? { done: 0, total: 1, text: `${Math.round(metres)} m away` } : undefined;
  },
  ruledOut(condition, future) {
    const isGone = future.placeOf(condition.to) === undefined;
    return (
      future.fates(condition).whyFewer(1, 'active') ??
      (isGone ? future.fates(unitSubject(condition.to)).whyFewer(1, 'active') : undefined)
    );
  },
  never: (condition, reachability) =>
    reachability.whyAbsent(condition) ?? reachability.whyAbsent({ unit: condition.to }),
});
