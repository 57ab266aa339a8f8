/** Between a `<fleet>` and a side of a skirmish. */
import { entriesIn, type Catalog } from '../../content/catalog';
import { isSameName } from '../../content/authoring/designs';
import type { Fleet } from '../../content/definitions/fleet';
import { counted } from '../../counted';
import { newElement } from '../../xml/edit';
import type { XmlElement } from '../../xml/tree';
import { shipOfPick } from './picks';
import { CannotGenerate, named, rostersOf } from './rosters';
import type { ShipCount } from './skirmish-forces';
import type { ShipPick, SideOptions } from './skirmish-terms';

/** One pick of each design, in the order in which they first come. */
export function mergedPicks(picks: readonly ShipPick[]): ShipPick[] {
  const byDesign = new Map<string, ShipPick>();
  for (const { ship, fit, count } of picks) {
    const key = `${ship} ${fit ?? ''}`;
    byDesign.set(key, { ship, fit, count: count + (byDesign.get(key)?.count ?? 0) });
  }
  return [...byDesign.values()];
}

/** All that a fleet lists, with the ships that cannot fight. */
export function picksOfFleet({ units }: Fleet): ShipPick[] {
  return mergedPicks(units.map(({ type, fit, count }) => ({ ship: type, fit, count })));
}

/** By its key, by an id that only one mod has, or by the name that players see. Throws `CannotGenerate`. */
export function fleetNamed(catalog: Catalog, name: string): Fleet {
  const fleets = [...entriesIn(catalog, 'fleet').values()].flatMap(({ key, value }) =>
    value ? { key, value } : [],
  );
  const isId = fleets.some(({ key, value }) => [key, value.id].includes(name.toLowerCase()));
  const titled = isId ? [] : fleets.filter(({ value }) => isSameName(value.name ?? '', name));
  if (titled.length > 1)
    throw new CannotGenerate(
      `Several fleets are called "${name}". Name one of ${titled.map(({ key }) => key).join(', ')}.`,
    );
  return (titled.at(0) ?? named(fleets, ({ key }) => key, name, 'fleet')).value;
}

/** A fleet's faction, if a side can take it. */
export function factionOfFleet(catalog: Catalog, { faction }: Fleet): SideOptions['faction'] | undefined {
  return rostersOf(catalog).some((roster) => roster.faction?.key === faction) ? faction : undefined;
}

/** Parts picks whose names are keys into the ships that can fight, and a sentence on each that cannot. */
export function sortPicks(
  catalog: Catalog,
  picks: readonly ShipPick[],
): { squadrons: ShipCount[]; leftOut: string[] } {
  const squadrons: ShipCount[] = [];
  const leftOut: string[] = [];
  for (const pick of picks) {
    const [ship, { count }] = [shipOfPick(catalog, pick), pick];
    if (typeof ship !== 'string') squadrons.push({ ship, count });
    else leftOut.push(`${counted(count, 'ship')} left out: ${ship}.`);
  }
  return { squadrons, leftOut };
}

/** It has no id, and names everything by its key. */
export function fleetElement(
  name: string,
  faction: string | undefined,
  picks: readonly ShipPick[],
): XmlElement {
  const units = mergedPicks(picks)
    .filter(({ count }) => count > 0)
    .map(({ ship, fit, count }) => newElement('unit', { type: ship, fit, count }));
  return newElement('fleet', { name, faction }, units);
}
