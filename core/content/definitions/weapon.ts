import type * as z from 'zod';
import { choice, color, element, quantity, whole } from '../fields/declare';
import { identity } from './common';

export const weapon = element('weapon', 'A gun or a beam, for a turret or a fixed mount.', {
  ...identity,
  kind: choice(['bullet', 'beam'])
    .default('bullet')
    .describe('A bullet flies and can miss a turning ship. A beam arrives at once.'),
  damage: quantity('', 0, 1e9).default(10).describe('Damage for each projectile or beam.'),
  range: quantity('m', 1, 100_000).default(1000).describe("Reach, from the muzzle to the target's hull."),
  speed: quantity('m/s', 1, 100_000).default(800).describe("A projectile's speed, added to its ship's."),
  reload: quantity('s', 0.02, 3600).default(1).describe("Time between one barrel's shots."),
  spread: quantity('°', 0, 360).default(0).describe('Full width of the cone in which projectiles scatter.'),
  pellets: whole(1, 64).default(1).describe('Projectiles in each shot.'),
  accuracy: quantity('', 0, 1).default(1).describe("A beam's chance to hit."),
  ammo: whole(0, 1e9).optional().describe('Shots for each mount. Without it, they never run out.'),
  color: color.optional().describe("Colour of its tracers or beam. Without it, the faction's is used."),
});

export type Weapon = z.infer<typeof weapon>;
