import type { Catalog } from '../core/content/catalog';
import { linkMods, type Linked } from '../core/content/link';
import type { Mod, ModHeader } from '../core/content/mod';
import { scopeOf } from '../core/content/scope';
import { attributeOf, childrenNamed, type XmlDocument } from '../core/xml/tree';
import type { ModReader } from './mod-files';

export interface Loaded extends Linked {
  mods: Mod[];
}

/** Loads the wanted mods and what they require. The others are known by name only, and are not read. */
export function loadMods(
  reader: ModReader,
  headers: readonly ModHeader[],
  wanted: readonly string[],
): Loaded {
  const needed = new Set(scopeOf({ mods: [...headers] }, undefined, [...wanted]).tiers.flat());
  const mods = headers.filter(({ manifest }) => needed.has(manifest.id)).map((header) => reader.load(header));
  return { mods, ...linkMods(mods, headers) };
}

export function scenariosOf({ files }: Mod): XmlDocument[] {
  return files.flatMap(({ document }) => (document?.root.name === 'scenario' ? [document] : []));
}

/** A scenario in a mod, as a list shows it. */
export interface ScenarioCard {
  file: string;
  mod: string;
  name?: string;
  briefing?: string;
  units: number;
}

export function scenarioCards(mod: Mod): ScenarioCard[] {
  return scenariosOf(mod).map(({ file, root }) => ({
    file,
    mod: mod.manifest.id,
    name: attributeOf(root, 'name')?.value,
    briefing: attributeOf(root, 'briefing')?.value,
    units: childrenNamed(root, 'unit').length,
  }));
}

/** The id of the mod in a folder. */
export function modIn({ mods }: Pick<Catalog, 'mods'>, folder: string | undefined): string | undefined {
  return mods.find((mod) => mod.folder === folder)?.manifest.id;
}
