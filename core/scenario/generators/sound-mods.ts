import type { Catalog } from '../../content/catalog';
import { scopeOf } from '../../content/scope';
import { isError, type Diagnostic } from '../../xml/diagnostic';

/**
 * A catalog in which generators pass over the mods that have errors, and those that require them, because
 * `sandtable run` would refuse the scenario. `leftOut` has their ids.
 */
export function soundPartOf({
  catalog,
  diagnostics,
}: {
  catalog: Catalog;
  diagnostics: readonly Diagnostic[];
}): {
  catalog: Catalog;
  leftOut: string[];
} {
  const files = [...new Set(diagnostics.filter(isError).map(({ file }) => file))];
  const broken = catalog.mods
    .filter(({ folder }) =>
      files.some((file) => file.startsWith(folder) && /^([\\/]|$)/.test(file.slice(folder.length))),
    )
    .map(({ manifest }) => manifest.id);
  const leftOut = catalog.active.filter((mod) =>
    scopeOf(catalog, mod).tiers.some((tier) => tier.some((each) => broken.includes(each))),
  );
  const active = catalog.active.filter((mod) => !leftOut.includes(mod));
  return { catalog: leftOut.length > 0 ? { ...catalog, active } : catalog, leftOut };
}
