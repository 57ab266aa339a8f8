import { element, flag, link, whole } from '../../content/fields/declare';
import { describeSubject, isUnnamed, subject, type Subject } from '../elements/subject';
import type { Fleet, World } from '../contexts/world';
import { defineCondition, outOf } from './kind';

function fleetOf(condition: Subject, world: World): Fleet {
  return isUnnamed(condition) ? world.everyone() : world.fleet(condition);
}

function metresOutside(condition: Subject & { region: string }, world: World): number {
  const region = world.region(condition.region);
  return fleetOf(condition, world).distanceFrom(region) - region.radius;
}

export const inRegion = defineCondition({
  schema: element(
    'in-region',
    'Holds while one of some active units is in a region. With no units named: any.',
    {
      region: link('region').describe('The region.'),
      ...subject,
      count: whole(1, 1e6).default(1).describe('How many must be inside at once.'),
      all: flag.default(false).describe('Whether every one that is still active must be inside, too.'),
    },
  ),
  polled: true,
  holds(condition, world) {
    const fleet = fleetOf(condition, world);
    return (
      fleet.inside(world.region(condition.region)) >=
      Math.max(condition.count, condition.all ? fleet.active : 0)
    );
  },
  sentence(condition, names) {
    const { all, count, region } = condition;
    const who = describeSubject(condition, names, all || count > 1 ? 'the units' : 'any unit');
    const where = names('region', region);
    if (all && condition.unit === undefined)
      return `all survivors of ${who}${count > 1 ? `, at least ${count},` : ''} are in ${where}`;
    return count > 1 ? `${count} of ${who} are in ${where}` : `${who} enters ${where}`;
  },
  detail(condition, world) {
    const fleet = fleetOf(condition, world);
    const metres = metresOutside(condition, world);
    if (metres === Infinity) return 'none is active';
    if (metres > 0) return `the nearest is ${Math.ceil(metres)} m outside`;
    return `${fleet.inside(world.region(condition.region))} of ${fleet.active} inside`;
  },
  progress(condition, world) {
    const fleet = fleetOf(condition, world);
    const metres = metresOutside(condition, world);
    if (metres > 0 && metres < Infinity) return { done: 0, total: 1, text: `${Math.ceil(metres)} m to go` };
    const needed = Math.max(condition.count, condition.all ? fleet.active : 0);
    return outOf(Math.min(needed, fleet.inside(world.region(condition.region))), needed);
  },
  ruledOut: (condition, future) =>
    isUnnamed(condition) ? undefined : future.fates(condition).whyFewer(condition.count, 'active'),
  never: (condition, reachability) =>
    isUnnamed(condition)
      ? undefined
      : (reachability.whyAbsent(condition, condition.count) ??
        (reachability.canEnter(condition, condition.region)
          ? undefined
          : 'those units lie outside it and cannot move')),
});
