import { memoize } from '../memoize';
import type { DefinitionIn } from './definitions/kinds';
import type { Manifest } from './definitions/manifest';
import type { Space } from './fields/declare';

export { idOf, keyOf } from './keys';

export interface ModInfo {
  manifest: Manifest;
  folder: string;
}

export interface Entry<S extends Space = Space> {
  space: S;
  /** `mod:id`, which is unique within a space. */
  key: string;
  mod: string;
  id: string;
  file: string;
  /** Absent when the definition, or one that it uses, has an error. */
  value?: DefinitionIn[S];
  /** A template, which has no value either. */
  abstract?: true;
  /** The key of the definition that it extends. */
  parent?: string;
}

/** Everything that some mods define, as plain data that can go from the host to the window. */
export interface Catalog {
  /** Every mod that can be found. */
  mods: ModInfo[];
  /** The ids of those that are loaded, in load order. */
  active: string[];
  entries: Entry[];
}

const indexes = new WeakMap<Entry[], Map<Space, Map<string, Entry>>>();

/** One space's entries by key. */
export function entriesIn<S extends Space>(catalog: Catalog, space: S): ReadonlyMap<string, Entry<S>> {
  let index = indexes.get(catalog.entries);
  if (!index) indexes.set(catalog.entries, (index = new Map<Space, Map<string, Entry>>()));
  let entries = index.get(space);
  if (!entries) {
    entries = new Map();
    for (const entry of catalog.entries) if (entry.space === space) entries.set(entry.key, entry);
    index.set(space, entries);
  }
  return entries as Map<string, Entry<S>>;
}

/** A catalog for looking up names only, in an index that its maker keeps changing. */
export function liveCatalog(mods: ModInfo[], index: Map<Space, Map<string, Entry>>): Catalog {
  const catalog = { mods, active: [], entries: [] };
  indexes.set(catalog.entries, index);
  return catalog;
}

export function definitionOf<S extends Space>(
  catalog: Catalog,
  space: S,
  key: string,
): DefinitionIn[S] | undefined {
  return entriesIn(catalog, space).get(key)?.value;
}

const modsById = memoize((mods: ModInfo[]) => new Map(mods.map((mod) => [mod.manifest.id, mod])));

export function modNamed({ mods }: Pick<Catalog, 'mods'>, id: string): ModInfo | undefined {
  return modsById(mods).get(id);
}
