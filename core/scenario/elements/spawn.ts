import type * as z from 'zod';
import { element, flag, id, link, many } from '../../content/fields/declare';
import { unit } from './objects';

export const spawnSchema = element(
  'spawn',
  'Brings units into the battle, each to the nearest free spot. A unit that comes again is `claw#2`.',
  {
    id: id.optional().describe('The name by which conditions refer to its units.'),
    watch: flag.default(false).describe("Whether its units go on its mission's watch list."),
    unique: flag
      .default(false)
      .describe('Whether it happens only once, until it is despawned or its mission ends.'),
    region: link('region').optional().describe('Moves the whole fleet to a random spot in this region.'),
    from: link('unit')
      .optional()
      .describe("Launches the fleet from this unit's hangar instead. If that is lost, so is the fleet."),
    units: many(unit, 'some'),
  },
);

export type Spawn = z.infer<typeof spawnSchema>;
