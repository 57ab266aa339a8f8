import type { ReactNode } from 'react';
import type { Catalog, Entry } from '../../../../core/content/catalog';
import { designName } from '../../../../core/content/fits/designs';
import { resolveEntry } from '../../../../core/scenario/resolve-unit';
import { ShipOptions } from '../../../ui/ship-options';

/** The options for some ships and fits, by class. */
export function DesignOptions({
  catalog,
  entries,
}: {
  catalog: Catalog;
  entries: readonly Entry[];
}): ReactNode {
  const ships = entries.map((entry): Entry<'ship'> => {
    const type = resolveEntry(catalog, entry);
    return { ...entry, space: 'ship', value: type?.fitName ? { ...type, name: designName(type) } : type };
  });
  return <ShipOptions ships={ships} />;
}
