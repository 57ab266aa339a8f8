/** What a row of the table of shots or of missiles is. */
import type { Weapon } from '../../content/definitions/weapon';
import { LIMITS } from '../../limits';
import { gunOf, type Gun } from '../gun';
import type { Rules } from '../rules';
import type { Setup } from '../setup';
import type { Tables } from '../state';

export type Projectiles = Tables['shots' | 'missiles'];

/** A battle has these, and so has the window's copy of one. */
interface Armed {
  rules: Pick<Rules, 'hulls'>;
  setup: Pick<Setup, 'weapons'>;
  units: Pick<Tables['units'], 'hull'>;
}

const pieces = new WeakMap<Gun, Gun>();

/** A unit's gun, as if it fired what its shots are after some number of splits. */
export function gunAtStage({ rules, setup, units }: Armed, unit: number, number: number, stage: number): Gun {
  const hull = rules.hulls[units.hull[unit]];
  let gun = hull.guns[number];
  for (let left = stage; left > 0; left--) {
    const piece =
      pieces.get(gun) ??
      gunOf(hull.type.mounts[number], undefined, setup.weapons[gun.weapon.split.weapon ?? ''], gun.section);
    pieces.set(gun, piece);
    gun = piece;
  }
  return gun;
}

/** The gun that fired a projectile. For a piece of one that has split, it has the piece's weapon. */
export function gunOfProjectile(battle: Armed, table: Projectiles, row: number): Gun {
  const shooter = table.shooter[row];
  return table.stage[row] === 0
    ? battle.rules.hulls[battle.units.hull[shooter]].guns[table.gun[row]]
    : gunAtStage(battle, shooter, table.gun[row], table.stage[row]);
}

export function canSplit({ split }: Weapon, stage: number): boolean {
  return split.weapon !== undefined && stage < LIMITS.splitDepth;
}

/** How near an enemy's hull a projectile bursts or splits. */
export function marginOf(weapon: Weapon, stage: number): number {
  return Math.max(weapon.fuse, canSplit(weapon, stage) ? weapon.split.distance : 0);
}
