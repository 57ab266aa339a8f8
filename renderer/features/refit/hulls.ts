import type { Catalog } from '../../../core/content/catalog';
import { memoize } from '../../../core/memoize';
import { FACTION_COLORS } from '../../../core/scenario/factions';
import { rostersOf, usable } from '../../../core/scenario/generators/rosters';
import { warshipByKey } from '../../../core/scenario/generators/warships';
import type { Refit } from './store';

/** The ships, stations and bases that have a mount or an upgrade slot. */
export const refittableHulls = memoize((catalog: Catalog) =>
  usable(catalog, 'ship')
    .flatMap(({ key }) => warshipByKey(catalog, key) ?? [])
    .filter(({ type }) => type.mounts.length + type.upgradeSlots > 0),
);

/** The caller's colour, or else that of the hull's faction. */
export function colorOf({ catalog, ship, request }: Pick<Refit, 'catalog' | 'ship' | 'request'>): string {
  const roster = rostersOf(catalog).find(({ designs }) => designs.some(({ entry }) => entry.key === ship));
  return request.color ?? roster?.faction?.value?.color ?? FACTION_COLORS[0].color;
}
