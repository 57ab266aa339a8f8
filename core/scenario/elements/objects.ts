import type * as z from 'zod';
import { swap } from '../../content/definitions/fit';
import { skillLevels } from '../../content/definitions/ship';
import { ROLES } from '../../content/definitions/turret';
import {
  choice,
  color,
  element,
  flag,
  id,
  link,
  links,
  many,
  one,
  quantity,
  reference,
  text,
} from '../../content/fields/declare';

import { cargo, market, pickup } from './cargo';
import { orders } from './orders';
import { position, TABLE_METRES } from './table';

/** The things that a scenario lays on the table, and the factions that they belong to. */

export const STANCES = ['balanced', 'defensive', 'aggressive'] as const;

export const COMMANDER_LEVELS = ['none', 'novice', 'veteran', 'admiral'] as const;
export type CommanderLevel = (typeof COMMANDER_LEVELS)[number];

const heading = quantity('°', -3600, 3600).default(0).describe('Where it points: 0 is right, 90 is down.');

export const scenarioFaction = element('faction', 'A party to the battle.', {
  id: id.describe('The name by which units and conditions refer to it.'),
  type: reference('faction').optional().describe("A mod's faction, from which it takes its name and colour."),
  name: text.optional().describe('The name that players see.'),
  color: color.optional().describe('The colour of its hulls.'),
  player: flag
    .default(false)
    .describe("Whether it is the player's. Victory and defeat are told from its side."),
  team: id.optional().describe('Factions with the same team are allies and form one side.'),
  neutral: flag.default(false).describe('Whether it stays out of the fight until it is fired on by order.'),
  acceptsSurrender: flag.default(true).describe('Whether it spares enemies that offer to surrender.'),
  command: link('unit').optional().describe('Its command ship, whose loss is its defeat.'),
  commander: choice(COMMANDER_LEVELS)
    .default('none')
    .describe('Who gives orders to those of its units that have none. With `none`, each crew decides alone.'),
  credits: quantity('', 0, 1e12).default(0).describe('The money that it starts with.'),
});

export const relationTerms = {
  between: links('faction').describe('Two or more factions.'),
  stance: choice(['hostile', 'neutral']).default('hostile').describe('Whether their sides fight.'),
};

export const relation = element(
  'relation',
  'How factions of different sides stand to each other.',
  relationTerms,
);

const mountOrder = element(
  'mount',
  "Orders for one of the unit's mounts, or another turret or weapon on it.",
  {
    ...swap,
    empty: flag.default(false).describe('Whether nothing stands here.'),
    role: choice(ROLES).optional().describe("Outranks the turret's own role and the unit's stance."),
    target: link('unit').optional().describe('The unit that it fires on whenever it can.'),
  },
);

const damage = element('damage', 'Damage that the unit starts with. Armor takes it first.', {
  section: link('section').optional().describe('The section. Without it, the first.'),
  amount: quantity('', 0, 1e12).describe('How much.'),
});

export const unit = element('unit', 'A ship, station or base on the table.', {
  id: id.optional().describe('The name by which others refer to it. Without it, one is made from its type.'),
  name: text.optional().describe('The name that players see.'),
  type: reference('ship').describe('Its ship, station or base.'),
  fit: reference('fit').optional().describe('A loadout for its type. Without it, the stock one.'),
  faction: link('faction').describe('Whose it is.'),
  ...position,
  heading,
  group: id
    .optional()
    .describe(
      'A name that it shares with other units. They keep formation, and conditions can name them together.',
    ),
  playable: flag
    .default(true)
    .describe("Whether the player may take it, if it is a ship of the player's faction."),
  stance: choice(STANCES)
    .default('balanced')
    .describe(
      'Balanced turrets keep their roles; defensive ones take point-defense, aggressive ones offense.',
    ),
  order: choice(['hold']).optional().describe('With `hold` it stays where it is, and turns to fight.'),
  target: link('unit').optional().describe('The unit that it attacks for as long as that one is active.'),
  base: link('unit')
    .optional()
    .describe('For a station: the base that it belongs to, and changes hands with.'),
  mounts: many(mountOrder),
  damage: many(damage),
  cargo: many(cargo),
  markets: many(market),
  pickups: many(pickup),
  skills: one(element('skills', "This crew's skills, in place of its type's.", skillLevels)),
  orders: many(orders),
});

export const prop = element('prop', 'A piece of scenery on the table.', {
  type: reference('scenery').describe('Its scenery.'),
  ...position,
  heading,
});

export const region = element('region', 'A circle that conditions can watch, or that an environment fills.', {
  id: id.describe('The name by which conditions refer to it.'),
  ...position,
  radius: quantity('m', 1, TABLE_METRES).default(500).describe('Its size.'),
  environment: reference('environment')
    .optional()
    .describe("The kind of space inside it, on top of the table's."),
});

export type Faction = z.infer<typeof scenarioFaction>;
export type Unit = z.infer<typeof unit>;
export type Prop = z.infer<typeof prop>;
export type Region = z.infer<typeof region>;
