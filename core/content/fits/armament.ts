import { definitionOf, type Catalog } from '../catalog';
import { SIZES, type Size } from '../definitions/common';
import type { DefinitionIn } from '../definitions/kinds';
import type { Turret } from '../definitions/turret';
import type { Weapon } from '../definitions/weapon';
import type { Space } from '../fields/declare';

/** What stands on a mount, by key. With neither, the mount is empty. */
export interface Armament {
  turret?: string;
  weapon?: string;
}

/** Where definitions are looked up: in a catalog, or in the linker while it checks them. */
export type Definitions =
  Catalog | (<S extends Space>(space: S, key: string | undefined) => DefinitionIn[S] | undefined);

export function definitionIn<S extends Space>(
  definitions: Definitions,
  space: S,
  key: string | undefined,
): DefinitionIn[S] | undefined {
  if (!key) return undefined;
  return typeof definitions === 'function' ? definitions(space, key) : definitionOf(definitions, space, key);
}

export function isEmpty({ turret, weapon }: Armament): boolean {
  return turret === undefined && weapon === undefined;
}

export function isSameArmament(a: Armament, b: Armament): boolean {
  return a.turret === b.turret && a.weapon === b.weapon;
}

/** The turret, or else the fixed weapon. */
export function pieceOf(definitions: Definitions, { turret, weapon }: Armament): Turret | Weapon | undefined {
  return turret === undefined
    ? definitionIn(definitions, 'weapon', weapon)
    : definitionIn(definitions, 'turret', turret);
}

/** The weapon that fires, whether from a turret or not. */
export function weaponOf(definitions: Definitions, armament: Armament): Weapon | undefined {
  const piece = pieceOf(definitions, armament);
  return piece?.tag === 'turret' ? definitionIn(definitions, 'weapon', piece.weapon) : piece;
}

export function sizeOf(definitions: Definitions, armament: Armament): Size | undefined {
  return pieceOf(definitions, armament)?.size ?? weaponOf(definitions, armament)?.size;
}

export function costOf(definitions: Definitions, armament: Armament): number {
  return pieceOf(definitions, armament)?.cost ?? weaponOf(definitions, armament)?.cost ?? 0;
}

/** Without either size, anything fits. */
export function isTooLarge(size: Size | undefined, room: Size | undefined): boolean {
  return size !== undefined && room !== undefined && SIZES.indexOf(size) > SIZES.indexOf(room);
}
