import type * as z from 'zod';
import { choice, color, element, quantity, whole } from '../fields/declare';
import { identity } from './common';
import { WEAPON_KINDS, weaponTraitsOf, type WeaponKind } from './weapon-kinds';

export const weapon = element('weapon', 'A gun or a beam, for a turret or a fixed mount.', {
  ...identity,
  kind: choice(Object.keys(WEAPON_KINDS) as [WeaponKind, ...WeaponKind[]])
    .default('bullet')
    .describe(
      'A beam arrives at once, a rocket gathers speed, missiles and torpedoes are guided, and nothing stops an energy missile.',
    ),
  damage: quantity('', 0, 1e9).default(10).describe('Damage for each projectile or beam.'),
  range: quantity('m', 1, 100_000).default(1000).describe("Reach, from the muzzle to the target's hull."),
  speed: quantity('m/s', 1, 100_000).default(800).describe("A projectile's speed, added to its ship's."),
  acceleration: quantity('m/s²', 0.1, 100_000)
    .optional()
    .describe('How fast a rocket or guided weapon gains its speed. Without it, it has it in a second.'),
  turnRate: quantity('°/s', 0, 3600)
    .optional()
    .describe('How fast a guided weapon turns. Without it, 180 for a missile and 30 for a torpedo.'),
  lifetime: quantity('s', 0.1, 3600)
    .default(60)
    .describe('How long a guided weapon flies before it burns out.'),
  health: quantity('', 0.001, 1e9).optional().describe('With it, a missile or torpedo can be shot down.'),
  reload: quantity('s', 0.02, 3600).default(1).describe("Time between one barrel's shots."),
  spread: quantity('°', 0, 360).default(0).describe('Full width of the cone in which projectiles scatter.'),
  pellets: whole(1, 64).default(1).describe('Projectiles in each shot.'),
  accuracy: quantity('', 0, 1).default(1).describe("A beam's chance to hit."),
  ammo: whole(0, 1e9).optional().describe('Shots for each mount. Without it, they never run out.'),
  color: color.optional().describe("Colour of its tracers or beam. Without it, the faction's is used."),
});

export type Weapon = z.infer<typeof weapon>;

export function isGuided(weapon: Weapon): boolean {
  return weaponTraitsOf(weapon).guided;
}

export function accelerationOf({ acceleration, speed }: Weapon): number {
  return acceleration ?? speed;
}

/** What a weapon does where it arrives. Each has a file in `core/sim/weapons/warheads/`. */
export type WarheadName = 'impact';

/** Which weapons have each warhead. Those of one weapon go off in this order. */
const HAS_WARHEAD: Record<WarheadName, (weapon: Weapon) => boolean> = {
  impact: () => true,
};

export function warheadsOf(weapon: Weapon): WarheadName[] {
  return (Object.keys(HAS_WARHEAD) as WarheadName[]).filter((name) => HAS_WARHEAD[name](weapon));
}
