/** A projectile that pierces must not hit a hull twice, so the state lists the hulls that each has gone through. */
import type { Battle } from '../battle';
import type { Projectiles } from './projectiles';

export function piercedBy({ state }: Battle, table: Projectiles, row: number): number[] | undefined {
  return table.pierced[row] > 0 ? state.pierced?.[table.pierced[row]] : undefined;
}

export function notePierced({ state }: Battle, table: Projectiles, row: number, unit: number): void {
  table.pierced[row] ||= ++state.missiles;
  ((state.pierced ??= {})[table.pierced[row]] ??= []).push(unit);
}

/** Drops the lists of projectiles that are gone. */
export function forgetPierced({ state, shots, missiles }: Battle): void {
  const { pierced } = state;
  if (!pierced) return;
  const keys = [shots, missiles].flatMap((table) => [
    ...table.pierced.subarray(0, table.count).filter(Boolean),
  ]);
  if (keys.length > 0) state.pierced = Object.fromEntries(keys.map((key) => [key, pierced[key]]));
  else delete state.pierced;
}
