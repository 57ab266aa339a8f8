import { element, link, quantity } from '../../content/fields/declare';
import { describeSubject, subject } from '../elements/subject';
import { defineCondition } from './kind';

export const attacked = defineCondition({
  schema: element('attacked', 'Holds once one of some units has been hit. With none named: the watch list.', {
    ...subject,
    by: link('faction').optional().describe('Counts only hits by this faction.'),
    within: quantity('s', 0.2, 1e6).optional().describe('Holds only for this long after the last hit.'),
  }),
  polled: true,
  holds(condition, world) {
    const at = world.fleet(condition).attackedAt(condition.by);
    return at !== undefined && world.seconds - at <= (condition.within ?? Infinity);
  },
  sentence(condition, names) {
    const { by, within } = condition;
    const whom = by === undefined ? '' : ` by ${names('faction', by)}`;
    const who = describeSubject(condition, names);
    return within === undefined
      ? `${who} is attacked${whom}`
      : `${who} was attacked${whom} in the last ${within} s`;
  },
  detail(condition, world) {
    const at = world.fleet(condition).attackedAt(condition.by);
    return at === undefined ? 'not hit yet' : `last hit ${(world.seconds - at).toFixed(1)} s ago`;
  },
  lasts: (condition, future) => condition.within === undefined && future.fates(condition).isClosed(),
  ruledOut: (condition, future) => future.fates(condition).whyUntouchable(),
  never: (condition, reachability) =>
    reachability.whyAbsent(condition) ??
    (condition.by ? reachability.whyAbsent({ faction: condition.by }) : undefined),
});
