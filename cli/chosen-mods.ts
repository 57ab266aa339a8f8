/** The mods of battles that have no scenario yet. */
import type { Catalog } from '../core/content/catalog';
import { isError } from '../core/xml/diagnostic';
import { enabledMods } from '../host/mods/arrangement';
import { loadBattleMods, type ModChoice } from '../host/mods/battle-mods';
import { loadMods } from '../host/mods/library';
import { Refusal } from '../host/refusal';
import { overlaysFor, placesFor, readerFor, type OverlayOptions } from './options';
import { formatDiagnostic, printable } from './output';

async function catalogFor(
  options: OverlayOptions,
  choose: (enabled: string[]) => ModChoice,
): Promise<Catalog> {
  const places = placesFor(options);
  const reader = readerFor(places);
  const { roots, overlays } = await overlaysFor(options, places, reader, []);
  const headers = await reader.headers(roots);
  const { catalog, diagnostics, leftOut } = await loadBattleMods(
    { ...choose(enabledMods(places, headers)), named: overlays },
    (ids) => loadMods(reader, headers, ids),
  );
  for (const { id, cause } of leftOut)
    process.stderr.write(
      `${formatDiagnostic(cause)}${printable(`The mod ${id} has errors, and is left out.\n`)}`,
    );
  const errors = diagnostics.filter(isError);
  if (errors.length === 0) return catalog;
  process.stderr.write(errors.map(formatDiagnostic).join('\n'));
  throw new Refusal('a mod that was asked for has errors');
}

/** What is generated from: the mods that are enabled in the app, and those of `--with`. */
export function enabledCatalog(options: OverlayOptions): Promise<Catalog> {
  return catalogFor(options, (enabled) => ({ enabled }));
}

/** What is played with: the mods of some ships, and those of `--with`. */
export function fieldedCatalog(options: OverlayOptions, fielded: string[]): Promise<Catalog> {
  return catalogFor(options, () => ({ fielded }));
}
