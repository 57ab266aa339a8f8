import type * as z from 'zod';
import { formatField, requirement } from '../../content/definitions/manifest';
import { choice, element, flag, many, quantity, reference, text, whole } from '../../content/fields/declare';
import { deploy } from './deploy';
import { logic } from './logic';
import { prop, region, relation, scenarioFaction, unit } from './objects';

export const MOST_SEED = 4_294_967_295;

/** From the easiest. */
export const SCENARIO_DIFFICULTIES = ['tutorial', 'easy', 'normal', 'hard'] as const;

export const scenario = element('scenario', 'A battle, laid out and ready to play.', {
  name: text.optional().describe('Its title.'),
  briefing: text
    .optional()
    .describe('A few lines that set the scene, perhaps with key prompts such as `{key:pause}`.'),
  format: formatField,
  seed: whole(0, MOST_SEED).default(1).describe('The same seed gives the same battle.'),
  timeLimit: quantity('s', 1, 1e6).default(1800).describe('When it ends in a draw.'),
  environment: reference('environment')
    .optional()
    .describe('The kind of space that it is fought in. Without it, clear space.'),
  music: reference('music').optional().describe('What is played during the battle.'),
  spectate: flag.default(false).describe('Whether it may be played with no playable ship.'),
  difficulty: choice(SCENARIO_DIFFICULTIES)
    .optional()
    .describe('Its label and its place in the gallery. It changes nothing in the battle.'),
  silverScore: quantity('', -1e9, 1e9)
    .optional()
    .describe(
      'The score at which a victory earns silver. Without it, silver takes half of the optional objectives.',
    ),
  goldScore: quantity('', -1e9, 1e9)
    .optional()
    .describe('The score at which a victory earns gold. Without it, gold takes all the optional objectives.'),
  requires: many(requirement),
  factions: many(scenarioFaction),
  relations: many(relation),
  units: many(unit),
  props: many(prop),
  deploys: many(deploy),
  regions: many(region),
  logic,
});

export type Scenario = z.infer<typeof scenario>;

export function titleOf({ name }: Pick<Scenario, 'name'>): string {
  return name?.trim() || 'Untitled battle';
}
