import type * as z from 'zod';
import { element, flag, id, many } from '../../content/fields/declare';
import { unit, type Unit } from '../objects';
import type { World } from '../world';
import { defineAction } from './kind';

const schema = element('spawn', 'Brings units into the battle. A unit that comes again is `claw#2`.', {
  id: id.optional().describe('The name by which conditions refer to its units.'),
  watch: flag.default(false).describe('Whether its units go on the watch list.'),
  unique: flag.default(false).describe('Whether it happens only once, however often its trigger fires.'),
  units: many(unit, 'some'),
});

export type Spawn = z.infer<typeof schema>;

function brings(action: Spawn, world: World): readonly Unit[] {
  return action.unique && world.hasSpawned(action.id ?? '') ? [] : action.units;
}

export const spawn = defineAction({
  schema,
  brings,
  run: (action, world) => world.spawn(action.id ?? '', brings(action, world), action.watch),
  sentence: ({ id: name, units }) =>
    `spawn ${name ? `${name}, ` : ''}${units.length} unit${units.length === 1 ? '' : 's'}`,
});
