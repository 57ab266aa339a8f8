import { counted } from '../../counted';
import type { Unit } from '../elements/objects';
import type { World } from '../contexts/world';
import { spawnSchema, type Spawn } from '../elements/spawn';
import { defineAction, type Action } from './kind';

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
