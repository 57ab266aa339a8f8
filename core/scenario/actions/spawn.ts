import type * as z from 'zod';
import { element, flag, id, link, many } from '../../content/fields/declare';
import { counted } from '../../counted';
import { unit, type Unit } from '../elements/objects';
import type { World } from '../contexts/world';
import { defineAction, type Action } from './kind';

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

export function isSpawn(action: Action): action is Spawn {
  return action.tag === 'spawn';
}

function brings(action: Spawn, world: World): readonly Unit[] {
  return action.unique && world.hasSpawned(action.id ?? '') ? [] : action.units;
}

export const spawn = defineAction({
  schema: spawnSchema,
  brings,
  run: (action, stage) => stage.spawn({ ...action, id: action.id ?? '', units: brings(action, stage) }),
  sentence({ id: name, units, region, from }, names) {
    const fleet = name ? names('spawn', name) : counted(units.length, 'unit');
    if (from !== undefined) return `launch ${fleet} from ${names('unit', from)}`;
    return `spawn ${fleet}${region === undefined ? '' : ` in ${names('region', region)}`}`;
  },
  allows: (action, prospects) => prospects.spawn(action),
});
