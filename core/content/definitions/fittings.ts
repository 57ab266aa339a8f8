import type { z } from 'zod';
import { choice, element, flag, id, link, links, many, quantity, reference, whole } from '../fields/declare';
import { size } from './common';

/** What is built into a hull. */

const MODULE_KINDS = ['drive', 'bridge', 'reactor', 'weapon', 'hangar', 'shield'] as const;

const module = element(
  'module',
  'Machinery inside a section. A hit on the section also hits one of its modules.',
  {
    id: id.describe('Its name within this section.'),
    kind: choice(MODULE_KINDS).describe('What stops working when it is lost.'),
    health: quantity('', 0.001, 1e12).default(200).describe('Damage that it can take.'),
    crew: whole(0, 1e6)
      .optional()
      .describe("How many die with it. Without it, an equal share of the hull's crew."),
    mounts: links('mount')
      .default([])
      .describe('For `weapon`: the mounts that it serves. Without any, those on its section, or else all.'),
  },
);

export const section = element('section', 'A stretch of the hull. Sections lie nose to tail in file order.', {
  id: id.default('main').describe('Its name within this hull.'),
  health: quantity('', 0.001, 1e12).default(500).describe('Damage that it can take once its armor is gone.'),
  armor: quantity('', 0, 1e12).default(0).describe('A pool that is used up, point for point, before health.'),
  share: quantity('', 0.001, 1000).default(1).describe("Its length, relative to the other sections' shares."),
  vital: flag.default(true).describe('Whether losing it destroys the unit.'),
  modules: many(module),
});

export const mount = element('mount', 'A place on the hull with either a turret or a fixed weapon.', {
  id: id.describe('Its name within this hull.'),
  turret: reference('turret').optional().describe('The turret that stands here.'),
  weapon: reference('weapon').optional().describe('A fixed gun, which fires along its facing.'),
  size: size.describe('The largest turret or weapon that it takes. Without it, any.'),
  x: quantity('m', -10_000, 10_000).default(0).describe('Distance from the centre toward the nose.'),
  y: quantity('m', -10_000, 10_000).default(0).describe('Distance from the centre to starboard.'),
  facing: quantity('°', -360, 360).default(0).describe('The middle of its arc, clockwise from the nose.'),
  arc: quantity('°', 0, 360).default(360).describe('Full width through which a turret can pivot.'),
  section: link('section').optional().describe('The section whose loss silences it.'),
});

export const hangar = element('hangar', 'A bay that launches, recovers and re-arms craft.', {
  id: id.describe('Its name within this hull.'),
  ship: reference('ship').describe('The craft that it holds.'),
  stock: whole(0, 100_000).default(4).describe('How many it starts with.'),
  maxActive: whole(1, 1000).default(4).describe('How many may be out at once.'),
  interval: quantity('s', 0.1, 3600).default(5).describe('Time between launches.'),
  rearm: quantity('s', 0, 3600).default(10).describe('Time to re-arm and repair a craft that has come back.'),
});

export const shield = element('shield', 'A field that takes damage before the hull does, and recharges.', {
  capacity: quantity('', 0, 1e12).default(0).describe('Damage that it can take. With 0 there is no shield.'),
  recharge: quantity('/s', 0, 1e12).default(10).describe('How fast it comes back.'),
  delay: quantity('s', 0, 3600).default(3).describe('How long after a hit it starts to.'),
  facing: quantity('°', -360, 360).default(0).describe('The middle of its arc, clockwise from the nose.'),
  arc: quantity('°', 0, 360)
    .default(360)
    .describe('Full width that it covers. A hit from outside passes it.'),
});

export const sensors = element('sensors', 'How far it sees. A side shares all that its units see.', {
  range: quantity('m', 0, 1e6)
    .optional()
    .describe("How far it sees, to an enemy's hull. Without it, only a nebula limits that."),
  detection: quantity('m', 0, 1e6)
    .default(300)
    .describe("How near it sees through a cloak, from its own hull to the enemy's."),
});

export const energy = element('energy', 'The store from which abilities are paid. It starts full.', {
  capacity: quantity('', 0, 1e9).default(100).describe('How much it holds.'),
  recharge: quantity('/s', 0, 1e9).default(2).describe('How fast it refills.'),
});

export type Section = z.infer<typeof section>;
export type Module = z.infer<typeof module>;
export type Mount = z.infer<typeof mount>;
export type Hangar = z.infer<typeof hangar>;
