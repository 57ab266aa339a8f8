import type * as z from 'zod';
import { choice, element, quantity, reference, whole, labels } from '../fields/declare';
import { cost, identity, offeredFor, size } from './common';

export const ROLES = ['point-defense', 'defense', 'parent-target', 'offense'] as const;
export type Role = (typeof ROLES)[number];

export const turret = element('turret', 'A weapon on a pivot, which picks its own targets.', {
  ...identity,
  weapon: reference('weapon').describe('The weapon that it fires.'),
  barrels: whole(1, 16).default(1).describe('Barrels fire in turn, so two fire twice as often as one.'),
  turnRate: quantity('°/s', 0, 3600).default(90).describe('How fast it pivots.'),
  role: choice(ROLES)
    .default('parent-target')
    .describe('How it chooses among the targets that it can reach.'),
  priority: labels
    .default([])
    .describe('For offense: classes, `station`, `base` or tags, most wanted first.'),
  size: size.describe("The least mount that takes it. Without it, its weapon's."),
  cost: cost.describe("Its worth in points with its weapon, for fits. Without it, its weapon's."),
  for: offeredFor,
});

export type Turret = z.infer<typeof turret>;
