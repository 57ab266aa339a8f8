import { element, link } from '../../content/fields/declare';
import { describeSubject, subject } from '../world';
import { defineCondition } from './kind';

export const inRegion = defineCondition({
  schema: element(
    'in-region',
    'Holds while one of some active units is in a region. With no units named: any.',
    {
      region: link('region').describe('The region.'),
      ...subject,
    },
  ),
  holds: (condition, world) => world.anyInRegion(condition, condition.region),
  sentence: (condition) => `${describeSubject(condition, 'any unit')} is in ${condition.region}`,
});
