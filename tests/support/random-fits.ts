import { definitionOf, entriesIn, type Catalog } from '../../core/content/catalog';
import type { UnitType } from '../../core/content/definitions/ship';
import { fitsOf } from '../../core/content/fits/choices';
import { fitShip } from '../../core/content/fits/loadout';
import type { Dice, Fields } from './dice';

const UPGRADES = [
  '<section health="*=1.3" armor="+=80"/><engine speed="*=0.9"/>',
  '<engine speed="*=1.2" turn-rate="+=20"/><tactics style="runs" retreats="false"/>',
  '<shield capacity="+=150" arc="200"/><energy recharge="*=2"/><skills weaponry="0.8"/>',
  '<hangar id="extra" ship="h0" stock="1"/><sensors range="3000"/>',
];

export const RANDOM_UPGRADES = `<definitions>${UPGRADES.map(
  (changes, i) =>
    `<upgrade id="up${i}" cost="${i * 10}" abilities="${i === 2 ? 'd0' : ''}">${changes}</upgrade>`,
).join('')}</definitions>`;

function armament(d: Dice, catalog: Catalog): Fields | undefined {
  const space = d.pick(['turret', 'turret', 'weapon'] as const);
  // Each weapon that is meant to be mounted has a turret with its id.
  return d.maybe(0.8, { [space]: d.pick([...entriesIn(catalog, 'turret').values()]).id });
}

/** A fit for each hull of a catalog that has `RANDOM_UPGRADES`. An upgrade is left off where it would go out of range. */
export function randomFits(d: Dice, catalog: Catalog): string {
  const fits = [...entriesIn(catalog, 'ship').values()].map(({ id, mod, value }) => {
    const ship = { ...(value as UnitType), upgradeSlots: UPGRADES.length };
    const drawn = UPGRADES.flatMap((_, i) => d.maybe(0.35, `${mod}:up${i}`) ?? []);
    const upgrades = fitShip(catalog, ship, { upgrades: drawn }).faults.length === 0 ? drawn : [];
    const mounts = ship.mounts.flatMap(
      (mount) => d.maybe(0.6, d.tag('mount', { id: mount.id, ...armament(d, catalog) })) ?? [],
    );
    return (
      d.tag('patch', {}, d.tag(ship.tag, { id, 'upgrade-slots': ship.upgradeSlots })) +
      d.tag('fit', { id: `${id}-fit`, ship: id, upgrades: upgrades.join(' ') }, mounts)
    );
  });
  return d.tag('definitions', {}, fits);
}

/** What a unit may have in place of its stock loadout. `ordered` is a mount that it has a `<mount>` for already. */
export function randomRefit(
  d: Dice,
  catalog: Catalog,
  type: string,
  ordered?: string,
): { fit?: string; swap?: string } {
  const key = `random:${type}`;
  const mount = definitionOf(catalog, 'ship', key)?.mounts.findLast(({ id }) => id !== ordered);
  return {
    fit: d.maybe(0.3, fitsOf(catalog, key).at(0)?.id),
    swap:
      mount && d.maybe(0.2, d.tag('mount', { id: mount.id, ...(armament(d, catalog) ?? { empty: true }) })),
  };
}
