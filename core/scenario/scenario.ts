import type * as z from 'zod';
import { formatField, requirement } from '../content/definitions/manifest';
import {
  choice,
  element,
  flag,
  id,
  many,
  one,
  quantity,
  reference,
  text,
  whole,
} from '../content/fields/declare';
import { actions } from './actions';
import { conditions } from './conditions';
import { prop, region, relation, scenarioFaction, unit } from './objects';

export const trigger = element(
  'trigger',
  'Runs actions when a condition comes true. Triggers run in file order.',
  {
    id: id.optional().describe('Its name in the event log.'),
    repeat: flag.default(false).describe('Whether it fires again while its condition holds.'),
    interval: quantity('s', 0, 1e6).default(1).describe('The least time between repeats.'),
    when: one(element('when', 'The conditions of a trigger. All of them must hold.', { conditions })),
    do: one(element('do', 'The actions of a trigger, in order.', { actions })),
  },
);

export const objective = element('objective', 'A goal, which is complete once all its conditions hold.', {
  id: id.optional().describe('Its name in the event log.'),
  kind: choice(['primary', 'secondary', 'bonus'])
    .default('primary')
    .describe('The battle is won when all primary objectives are complete.'),
  text: text.optional().describe('What the player is told. Without it, the conditions are put into words.'),
  conditions,
});

export const MOST_SEED = 4_294_967_295;

export const scenario = element('scenario', 'A battle, laid out and ready to play.', {
  name: text.optional().describe('Its title.'),
  briefing: text.optional().describe('A few lines that set the scene.'),
  format: formatField,
  seed: whole(0, MOST_SEED).default(1).describe('The same seed gives the same battle.'),
  timeLimit: quantity('s', 1, 1e6).default(1800).describe('When it ends in a draw.'),
  environment: reference('environment')
    .optional()
    .describe('The kind of space that it is fought in. Without it, clear space.'),
  music: reference('music').optional().describe('What is played during the battle.'),
  spectate: flag.default(false).describe('Whether it may be played with no playable ship.'),
  requires: many(requirement),
  factions: many(scenarioFaction),
  relations: many(relation),
  units: many(unit),
  props: many(prop),
  regions: many(region),
  triggers: many(trigger),
  objectives: many(objective),
});

export type Scenario = z.infer<typeof scenario>;
export type Trigger = z.infer<typeof trigger>;
export type Objective = z.infer<typeof objective>;

export function titleOf({ name }: Pick<Scenario, 'name'>): string {
  return name?.trim() || 'Untitled battle';
}
