/**
 * A definition says what a ship is, and a unit places one on the table. This is the one step from the unit to what
 * it fights as, so the checks, the painter and the battle cannot disagree about it.
 */
import { definitionOf, type Catalog, type Entry } from '../content/catalog';
import { displayName } from '../content/definitions/common';
import type { UnitType } from '../content/definitions/ship';
import { isEmpty, pieceOf } from '../content/fits/armament';
import { designOf, ancestryOf } from '../content/fits/designs';
import { fitShip, type Fitted } from '../content/fits/loadout';
import type { Swap } from '../content/fits/swaps';
import { memoize } from '../memoize';

/** A unit's `<mount>`. With none of `turret`, `weapon` and `empty`, it only gives orders. */
export type UnitMount = Swap & { empty?: boolean };

/** The parts of a unit that decide what it is, as opposed to where it stands and what it is told to do. */
export interface UnitDesign {
  type: string;
  fit?: string;
  mounts?: readonly UnitMount[];
}

export function isSwap(mount: UnitMount): boolean {
  return mount.empty === true || !isEmpty(mount);
}

function isStock({ fit, mounts }: UnitDesign): boolean {
  return !fit && !mounts?.some(isSwap);
}

/** A unit's design alone, to keep or to send. */
export function unitDesignOf(design: UnitDesign): UnitDesign {
  const { type, fit, mounts = [] } = design;
  if (isStock(design)) return { type };
  return {
    type,
    fit,
    mounts: mounts.filter(isSwap).map(({ id, turret, weapon, empty }) => ({ id, turret, weapon, empty })),
  };
}

/** Units with one key resolve alike. A battle keeps their type and their hull under it. A stock unit's is its type. */
export function designKeyOf(design: UnitDesign): string {
  const { type, fit = '', mounts = [] } = design;
  if (isStock(design)) return type;
  const swaps = mounts.filter(isSwap).map(({ id, turret = '', weapon = '' }) => `${id}=${turret}/${weapon}`);
  return [type, fit, ...swaps.sort()].join('+');
}

/** The key of the ship in a design's key. */
export function shipKeyOf(designKey: string): string {
  return designKey.split('+', 1)[0];
}

/** Swaps are named for what they put on, while that is short. */
function nameOfSwaps(catalog: Catalog, swaps: readonly Swap[]): string[] {
  const pieces = swaps.map((swap) => pieceOf(catalog, swap));
  const names = new Set(pieces.map((piece) => (piece ? displayName(piece) : '')));
  return names.size > 2 || names.has('') ? ['refitted'] : [...names].sort();
}

/** A unit's ship with what could not be put on it. The fit of another ship is left off whole. */
export function fitUnit(catalog: Catalog, design: UnitDesign): Fitted | undefined {
  const ship = definitionOf(catalog, 'ship', design.type);
  if (!ship) return undefined;
  const named = definitionOf(catalog, 'fit', design.fit ?? '');
  const fit = named && ancestryOf(catalog, design.type).has(named.ship) ? named : undefined;
  const swaps = design.mounts?.filter(isSwap) ?? [];
  const { type, faults } = fitShip(catalog, ship, fit ?? {}, swaps);
  const fitName = [...(fit ? [displayName(fit)] : []), ...nameOfSwaps(catalog, swaps)].join(', ');
  return { type: { ...type, fitName: fitName || undefined }, faults };
}

const resolved = memoize<Catalog, Map<string, UnitType | undefined>>(() => new Map());

/** Nothing when its definition is unknown or broken. Units with one key get one object, which callers cache by. */
export function resolveUnit(catalog: Catalog, design: UnitDesign): UnitType | undefined {
  if (isStock(design)) return definitionOf(catalog, 'ship', design.type);
  const [known, key] = [resolved(catalog), designKeyOf(design)];
  if (!known.has(key)) known.set(key, fitUnit(catalog, design)?.type);
  return known.get(key);
}

/** The ship that a ship's or a fit's entry stands for. Nothing when it cannot be used. */
export function resolveEntry(catalog: Catalog, { key }: Pick<Entry, 'key'>): UnitType | undefined {
  const design = designOf(catalog, key);
  return design && resolveUnit(catalog, design);
}
