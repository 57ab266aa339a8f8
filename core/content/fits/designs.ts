/** "A ship or a fit" is one key, because no mod may give a ship and a fit the same id. */
import { memoize } from '../../memoize';
import { definitionOf, entriesIn, type Catalog, type Entry } from '../catalog';
import { displayName } from '../definitions/common';
import type { FactionType } from '../definitions/faction';
import type { Fit } from '../definitions/fit';
import { fitShip } from './loadout';

/** A ship's key, then those of the ships that it extends, nearest first. */
export function ancestryOf(catalog: Catalog, ship: string): Set<string> {
  const keys = new Set([ship]);
  for (const key of keys) {
    const parent = entriesIn(catalog, 'ship').get(key)?.parent;
    if (parent) keys.add(parent);
  }
  return keys;
}

const verdicts = memoize<Catalog, WeakMap<Fit, Map<string, boolean>>>(() => new WeakMap());

/** Whether a fit is for this ship or for one that it extends, and all of it applies. */
export function serves(catalog: Catalog, fit: Fit, ship: string): boolean {
  const known = verdicts(catalog).get(fit) ?? new Map<string, boolean>();
  let verdict = known.get(ship);
  if (verdict === undefined) {
    const type = definitionOf(catalog, 'ship', ship);
    verdict =
      !!type && ancestryOf(catalog, ship).has(fit.ship) && fitShip(catalog, type, fit).faults.length === 0;
    verdicts(catalog).set(fit, known.set(ship, verdict));
  }
  return verdict;
}

export function shipOrFitEntry(catalog: Catalog, key: string): Entry<'ship' | 'fit'> | undefined {
  return entriesIn(catalog, 'ship').get(key) ?? entriesIn(catalog, 'fit').get(key);
}

/** What a `<unit>` says to be this ship or fit. Nothing when it is broken, or another mod's patch has spoiled it. */
export function designOf(catalog: Catalog, key: string): { type: string; fit?: string } | undefined {
  if (definitionOf(catalog, 'ship', key)) return { type: key };
  const fit = definitionOf(catalog, 'fit', key);
  return fit && serves(catalog, fit, fit.ship) ? { type: fit.ship, fit: key } : undefined;
}

/** The entries that a `<unit>` names to be a ship or a fit. */
export function entriesToPlace(catalog: Catalog, entry: Entry): { type: Entry; fit?: Entry } {
  const ship = entry.value?.tag === 'fit' && entriesIn(catalog, 'ship').get(entry.value.ship);
  return ship ? { type: ship, fit: entry } : { type: entry };
}

/** The keys of the ships and fits that a faction fields. A ship that was taken out of its roster takes its fits along. */
export function fieldedBy(catalog: Catalog, faction: FactionType | undefined): string[] {
  const dropped = new Set(faction?.dropped);
  return (faction?.roster ?? []).filter((key) => !dropped.has(definitionOf(catalog, 'fit', key)?.ship ?? ''));
}

/** What an `id` or a `mod:id` may mean on the command line. Ships come before fits, and several are ambiguous. */
export function shipsOrFitsNamed(catalog: Catalog, name: string): Entry<'ship' | 'fit'>[] {
  const [ships, fits] = (['ship', 'fit'] as const).map((space) =>
    [...entriesIn(catalog, space).values()].filter(
      ({ id, key, abstract }) => !abstract && (id === name || key === name),
    ),
  );
  return ships.length > 0 ? ships : fits;
}

/** Such as "Picket", or "Picket (Lancer)" once it is fitted. */
export function designName(type: { id: string; name?: string; fitName?: string }): string {
  return type.fitName ? `${displayName(type)} (${type.fitName})` : displayName(type);
}
