import { classOf, type ShipRole, type UnitType } from '../../../content/definitions/ship';
import { damagePerSecond, type Gun } from '../../gun';

/** Guns that reach this far, in metres, are artillery. */
const LONG_RANGE = 2500;

/** A hull's place in a fleet: the one that is written, or else the one that its class and its weapons suggest. */
export function roleOf(type: UnitType, guns: readonly Gun[]): ShipRole {
  if (type.tactics.role) return type.tactics.role;
  const kind = classOf(type);
  if (guns.length === 0 || kind === 'transport' || kind === 'carrier') return 'support';
  if (kind === 'bomber') return 'strike';
  const fireOf = (some: readonly Gun[]): number => some.reduce((sum, gun) => sum + damagePerSecond(gun), 0);
  const isMostly = (is: (gun: Gun) => boolean): boolean => fireOf(guns.filter(is)) > fireOf(guns) / 2;
  if (isMostly(({ range }) => range >= LONG_RANGE)) return 'artillery';
  return kind === 'fighter' || isMostly(({ role }) => role === 'point-defense') ? 'screen' : 'line';
}
