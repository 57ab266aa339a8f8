import type { Gun } from '../gun';
import { canSplit, gunAtStage } from './projectiles';

/** The gun that an event names by its mount and its weapon, which may be that of a piece of what the mount fires. */
export function gunNamed(
  battle: Parameters<typeof gunAtStage>[0],
  unit: number,
  { mount, weapon }: { mount: string | null; weapon: string | null },
): Gun | undefined {
  const number = battle.rules.hulls[battle.units.hull[unit]].guns.findIndex(({ id }) => id === mount);
  if (number < 0) return undefined;
  for (let stage = 0; ; stage++) {
    const gun = gunAtStage(battle, unit, number, stage);
    if (gun.weapon.id === weapon || !canSplit(gun.weapon, stage)) return gun;
  }
}
