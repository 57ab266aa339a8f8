/**
 * A definition says what a ship is, and a unit places one on the table. This is the one step from the unit to what
 * it fights as, so the checks, the painter and the battle cannot disagree about it.
 */
import { definitionOf, type Catalog } from '../content/catalog';
import type { UnitType } from '../content/definitions/ship';
import type { Unit } from './elements/objects';

/** The parts of a unit that decide what it is, as opposed to where it stands and what it is told to do. */
export type UnitDesign = Pick<Unit, 'type'>;

/** A unit's design alone, to keep or to send. */
export function unitDesignOf({ type }: UnitDesign): UnitDesign {
  return { type };
}

/** Units with one key resolve alike. A battle keeps their type and their hull under it. */
export function designKeyOf({ type }: UnitDesign): string {
  return type;
}

/** Nothing when its definition is unknown or broken. Units with one key get one object, which callers cache by. */
export function resolveUnit(catalog: Catalog, { type }: UnitDesign): UnitType | undefined {
  return definitionOf(catalog, 'ship', type);
}
