import type * as z from 'zod';
import { choice, color, element, one, quantity, reference, whole, labels } from '../fields/declare';
import { cost, identity, offeredFor, size } from './common';
import { WEAPON_KINDS, weaponTraitsOf, type WeaponKind } from './weapon-kinds';

const split = element('split', 'Makes a projectile break up into those of another weapon.', {
  weapon: reference('weapon').optional().describe('The weapon whose projectiles it breaks into.'),
  count: whole(1, 64).default(4).describe('How many pieces it breaks into.'),
  distance: quantity('m', 0, 100_000)
    .default(200)
    .describe("It splits this far from an enemy's hull, or else at the end of its range."),
  spread: quantity('°', 0, 360).default(60).describe('Full width of the fan in which the pieces leave.'),
});

const factorOn = (layer: string): z.ZodDefault<z.ZodNumber> =>
  quantity('', 0, 1000).default(1).describe(`A factor on its damage to ${layer}.`);

export const weapon = element('weapon', 'A gun, a beam or a mine layer, for a turret or a fixed mount.', {
  ...identity,
  kind: choice(Object.keys(WEAPON_KINDS) as [WeaponKind, ...WeaponKind[]])
    .default('bullet')
    .describe(
      'A beam arrives at once, a rocket gathers speed, missiles and torpedoes are guided, nothing stops an energy missile, and a mine stays where it is laid.',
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
    .describe('How long a guided weapon flies before it burns out, or a mine lasts.'),
  health: quantity('', 0.001, 1e9)
    .optional()
    .describe('With it, a missile or torpedo can be shot down. A mine always can, and has 20 without it.'),
  reload: quantity('s', 0.02, 3600).default(1).describe("Time between one barrel's shots."),
  spread: quantity('°', 0, 360).default(0).describe('Full width of the cone in which projectiles scatter.'),
  pellets: whole(1, 64).default(1).describe('Projectiles in each shot.'),
  accuracy: quantity('', 0, 1).default(1).describe("A beam's chance to hit."),
  ammo: whole(0, 1e9).optional().describe('Shots for each mount. Without it, they never run out.'),
  color: color.optional().describe("Colour of its tracers or beam. Without it, the faction's is used."),
  vsShield: factorOn('shields'),
  vsArmor: factorOn('armor'),
  vsHull: factorOn('health, once the armor is gone, and to missiles and mines'),
  blastRadius: quantity('m', 0, 100_000)
    .default(0)
    .describe(
      'Enemies, and their missiles and mines, take damage within it, which falls to none at the edge.',
    ),
  fuse: quantity('m', 0, 100_000)
    .default(0)
    .describe("It bursts this near an enemy's hull. With 0, it has to touch."),
  pierce: whole(1, 64).default(1).describe('How many hulls one projectile or beam can hit.'),
  push: quantity('t·m/s', -1e12, 1e12)
    .default(0)
    .describe('An impulse on what it hits: along the shot, or outward from a blast. A negative one pulls.'),
  perk: reference('perk').optional().describe('A perk that it puts on what it hits.'),
  perkChance: quantity('', 0, 1).default(1).describe('The chance that a hit brings the perk.'),
  energy: quantity('', 0, 1e9).default(0).describe("Paid from the ship's energy for each shot."),
  burst: whole(1, 1000).default(1).describe('Shots in a row before the reload.'),
  burstDelay: quantity('s', 0, 3600).default(0.1).describe('Time between the shots of a burst.'),
  charge: quantity('s', 0, 3600).default(0).describe('A visible wind-up before it fires.'),
  duration: quantity('s', 0, 3600).default(0).describe('The time over which a beam deals its damage.'),
  minRange: quantity('m', 0, 100_000).default(0).describe('It does not fire at anything nearer.'),
  priority: labels
    .default([])
    .describe('Classes, `station`, `base` or tags that it saves its shots for, most wanted first.'),
  size: size.describe('The least mount that takes it. Without it, any does.'),
  cost: cost.describe('Its worth in points, for fits. Without it, 0.'),
  for: offeredFor,
  split: one(split),
});

export type Weapon = z.infer<typeof weapon>;

export function isGuided(weapon: Weapon): boolean {
  return weaponTraitsOf(weapon).guided;
}

export function accelerationOf({ acceleration, speed }: Weapon): number {
  return acceleration ?? speed;
}

/** What a weapon does where it arrives. Each has a file in `core/sim/weapons/warheads/`. */
export type WarheadName = 'impact' | 'perk' | 'push' | 'blast';

/** Which weapons have each warhead. Those of one weapon go off in this order. */
const HAS_WARHEAD: Record<WarheadName, (weapon: Weapon) => boolean> = {
  impact: () => true,
  perk: ({ perk }) => perk !== undefined,
  push: ({ push }) => push !== 0,
  blast: ({ blastRadius }) => blastRadius > 0,
};

export function warheadsOf(weapon: Weapon): WarheadName[] {
  return (Object.keys(HAS_WARHEAD) as WarheadName[]).filter((name) => HAS_WARHEAD[name](weapon));
}

/** Whether its projectiles do more in flight than strike the first hull that they touch. */
export function hasSpecialShots({ fuse, pierce, blastRadius, split }: Weapon): boolean {
  return fuse > 0 || pierce > 1 || blastRadius > 0 || split.weapon !== undefined;
}
