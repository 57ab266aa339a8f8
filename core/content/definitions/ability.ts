import type { z } from 'zod';
import { choice, color, element, flag, quantity, reference, someOf, whole } from '../fields/declare';
import { identity } from './common';

export const perk = element(
  'perk',
  'A state that a unit is in for a time, such as burning, stunned or braced.',
  {
    ...identity,
    duration: quantity('s', 0.1, 1e6)
      .default(5)
      .describe('How long it lasts. Getting it again starts the time anew.'),
    harmful: flag.default(false).describe('Whether it is given to enemies, and not to friends.'),
    damagePerSecond: quantity('', 0, 1e9).default(0).describe('Damage that the unit takes meanwhile.'),
    repairPerSecond: quantity('', 0, 1e9).default(0).describe('Health that the unit gets back meanwhile.'),
    stuns: flag
      .default(false)
      .describe('Whether the unit cannot steer, fire, launch or use abilities meanwhile.'),
    cloaks: flag
      .default(false)
      .describe('Whether enemies see the unit only from within their `detection`. Firing ends the perk.'),
    speed: quantity('', 0, 10)
      .default(1)
      .describe("A factor on the unit's speed, acceleration and turn rate."),
    damageTaken: quantity('', 0, 100).default(1).describe('A factor on the damage that the unit takes.'),
    damageDealt: quantity('', 0, 100).default(1).describe("A factor on the damage of the unit's weapons."),
    color: color.optional().describe('The colour of its ring around the unit.'),
  },
);

const STATS = ['hull', 'armor', 'shield', 'energy'] as const;

export const launch = element('launch', 'Launches craft, which fight on their own and do not come back.', {
  ship: reference('ship').describe('The craft.'),
  count: whole(1, 100).default(1).describe('How many at each use.'),
  maxActive: whole(1, 1000)
    .optional()
    .describe('How many of them one unit may have out at once. Without it, twice the count.'),
  tethered: flag
    .default(false)
    .describe('Whether they are lost with the unit that launched them. Otherwise they fight on.'),
});

const EFFECTS = [
  element('try-escape', 'Jumps out of the battle. A ship tries once a battle, when its side faces defeat.', {
    success: quantity('', 0, 1).default(1).describe('The chance that the jump works.'),
  }),
  element('add-stat', 'Restores a friend, or the ship itself, that has under half of something left.', {
    stat: choice(STATS).default('hull').describe('What it restores.'),
    amount: quantity('', 0, 1e12).default(100).describe('How much, at most.'),
  }),
  element('remove-perk', 'Ends a perk: a harmful one on a friend, or a good one on an enemy.', {
    perk: reference('perk').describe('The perk.'),
  }),
  element('add-perk', 'Gives a perk: a good one to a friend in the fight, or a harmful one to an enemy.', {
    perk: reference('perk').describe('The perk.'),
  }),
  element('inflict-damage', 'Damages an enemy at once.', {
    amount: quantity('', 0, 1e12).default(50).describe('How much.'),
  }),
  element('defend', 'Lessens the damage that the ship takes for a while. It is used under attack.', {
    share: quantity('', 0, 1).default(0.5).describe('The share of the damage that is turned away.'),
    duration: quantity('s', 0.1, 1e6).default(4).describe('How long it lasts.'),
  }),
  launch,
] as const;

export type Effect = z.infer<(typeof EFFECTS)[number]>;

export const ability = element(
  'ability',
  'Something that a crew can do besides flying and firing. Crews choose it by its effects.',
  {
    ...identity,
    range: quantity('m', 0, 100_000)
      .default(600)
      .describe("Reach, to the target's hull. With 0 it is for the ship itself."),
    cooldown: quantity('s', 0, 1e6).default(20).describe('Time before it can be used again.'),
    chance: quantity('', 0, 1)
      .optional()
      .describe(
        'The chance, each second that it would be of use, that it is used. Without it, that of its rung.',
      ),
    energy: quantity('', 0, 1e9).default(0).describe('What it costs.'),
    color: color.optional().describe('The colour of its flash.'),
    effects: someOf(() => EFFECTS) as z.ZodType<Effect[]>,
  },
);

export type Launch = z.infer<typeof launch>;
export type Perk = z.infer<typeof perk>;
export type Ability = z.infer<typeof ability>;
export type Stat = (typeof STATS)[number];

/** The `<launch>` effects of some abilities, which are given by their keys. */
export function launchesOf(keys: readonly string[], get: (key: string) => Ability | undefined): Launch[] {
  return keys.flatMap((key) => get(key)?.effects ?? []).filter((effect) => effect.tag === 'launch');
}

export function mostActiveOf({ count, maxActive }: Launch): number {
  return maxActive ?? 2 * count;
}
