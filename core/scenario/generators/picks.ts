/** The ships that a player asks for by name, alone or as a saved fleet. */
import { entriesIn, idOf, type Catalog } from '../../content/catalog';
import { designName, shipsOrFitsNamed } from '../../content/fits/designs';
import { CannotGenerate, fittedOf, named, warshipsOf } from './rosters';
import type { PickedDesign, ShipPick } from './skirmish-terms';
import { isWarship, warshipByKey, warshipFor, type Warship } from './warships';

/** The ship of a pick whose names are keys, or why it cannot fight in a skirmish. */
export function shipOfPick(catalog: Catalog, { ship, fit }: PickedDesign): Warship | string {
  const found = warshipFor(catalog, { type: ship, fit });
  if (found && isWarship(found)) return found;
  if (found) return `${designName(found.type)} ${found.speed > 0 ? 'is unarmed' : 'cannot move'}`;
  const whyMissing = (space: 'ship' | 'fit', key: string): string | undefined => {
    const entry = entriesIn(catalog, space).get(key);
    if (entry?.value) return undefined;
    return `the ${space} "${key}" ${entry ? 'cannot be used with the enabled mods' : 'is in no enabled mod'}`;
  };
  return (
    whyMissing('ship', ship) ?? whyMissing('fit', fit ?? '') ?? `the fit "${fit}" does not suit ${idOf(ship)}`
  );
}

/** The same for any name of a ship or a fit. Throws `CannotGenerate`. */
export function pickedShip(catalog: Catalog, pick: ShipPick): Warship {
  if (pick.fit) {
    const found = shipOfPick(catalog, pick);
    if (typeof found === 'string') throw new CannotGenerate(`A picked ship cannot fight: ${found}.`);
    return found;
  }
  const meant = shipsOrFitsNamed(catalog, pick.ship.toLowerCase())
    .flatMap(({ key }) => warshipByKey(catalog, key) ?? [])
    .filter(isWarship);
  const all = (): Warship[] => [...warshipsOf(catalog), ...fittedOf(catalog).filter(isWarship)];
  return named(
    meant.length > 0 ? meant : all(),
    ({ entry, fit }) => (fit ?? entry).key,
    pick.ship,
    'armed ship or fit',
  );
}

export function pickOf({ entry, fit }: Warship, count: number): ShipPick {
  return { ship: entry.key, fit: fit?.key, count };
}

export function isSameDesign(a: PickedDesign, b: PickedDesign): boolean {
  return a.ship === b.ship && a.fit === b.fit;
}
