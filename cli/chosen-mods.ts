/** The mods of battles that have no scenario yet. */
import type { Catalog } from '../core/content/catalog';
import { isError } from '../core/xml/diagnostic';
import { enabledMods } from '../host/mods/arrangement';
import { loadBattleMods, type ModChoice } from '../host/mods/battle-mods';
import { loadMods, type Loaded } from '../host/mods/library';
import { Refusal } from '../host/refusal';
import { overlaysFor, placesFor, readerFor, type OverlayOptions } from './options';
import { formatDiagnostic, printable } from './output';

async function modsFor(options: OverlayOptions, choose: (enabled: string[]) => ModChoice): Promise<Loaded> {
  const places = placesFor(options);
  const reader = readerFor(places);
  const { roots, overlays } = await overlaysFor(options, places, reader, []);
  const headers = await reader.headers(roots);
  const { leftOut, ...loaded } = await loadBattleMods(
    { ...choose(enabledMods(places, headers)), named: overlays },
    (ids) => loadMods(reader, headers, ids),
  );
  for (const { id, cause } of leftOut)
    process.stderr.write(
      `${formatDiagnostic(cause)}${printable(`The mod ${id} has errors, and is left out.\n`)}`,
    );
  const errors = loaded.diagnostics.filter(isError);
  if (errors.length === 0) return loaded;
  process.stderr.write(errors.map(formatDiagnostic).join('\n'));
  throw new Refusal('a mod that was asked for has errors');
}

/** What is generated from: the mods that are enabled in the app, and those of `--with`. */
export async function enabledCatalog(options: OverlayOptions): Promise<Catalog> {
  return (await modsFor(options, (enabled) => ({ enabled }))).catalog;
}

/** What is played with: the mods of some ships, and those of `--with`. */
export function fieldedMods(options: OverlayOptions, fielded: string[]): Promise<Loaded> {
  return modsFor(options, () => ({ fielded }));
}

/** What is named without its mod is looked for in the enabled mods. */
export async function keysFor(
  names: readonly string[],
  options: OverlayOptions,
  keyOf: (catalog: Catalog, name: string) => string,
): Promise<string[]> {
  const isKey = (name: string): boolean => name.includes(':');
  const catalog = names.every(isKey) ? undefined : await enabledCatalog(options);
  return names.map((name) => (catalog && !isKey(name) ? keyOf(catalog, name) : name.toLowerCase()));
}

/** The arguments that choose the same mods again. */
export function wordsForMods(options: OverlayOptions): string[] {
  return [
    ...options.mods.flatMap((dir) => ['--mods', dir]),
    ...options.with.flatMap((mod) => ['--with', mod]),
  ];
}
