import { modNamed, type Catalog } from '../content/catalog';
import { definitions, KINDS, patch } from '../content/definitions/kinds';
import { manifest } from '../content/definitions/manifest';
import type { Space } from '../content/fields/declare';
import { IGNORE } from '../content/fields/ignore';
import { specOf, type AttributeSpec, type ElementSpec } from '../content/fields/spec';
import { attributesWithControls } from '../content/layers/controls';
import { pathIn } from '../content/mod';
import { scopeOf, type Scope } from '../content/scope';
import { scenario } from '../scenario/elements/scenario';
import { scan, textIn, type Scan, type Tag } from './scan';

/** A file of a mod, as it stands in the editor or on disk. */
export interface SourceText {
  /** Empty for a scenario that lies in no mod. */
  mod: string;
  file: string;
  text: string;
  /** Whether a renaming changes it, whichever mod it is in. */
  follows?: boolean;
}

/** What a tag is, by its name and its place. */
interface Meaning {
  spec: ElementSpec;
  /** The definition or patched definition that it is, or lies in. */
  definition?: { tag: Tag; space: Space };
}

/** A file's tags with their declarations, and the mods that it can refer to. */
export interface Outline extends SourceText, Scan {
  /** Unknown tags have none. */
  meanings: Map<Tag, Meaning>;
  isScenario: boolean;
  catalog: Catalog;
  scope: Scope;
}

function isManifest({ catalog, mod, file }: Pick<Outline, 'catalog' | 'mod' | 'file'>): boolean {
  const home = modNamed(catalog, mod);
  return home !== undefined && pathIn(home, file).toLowerCase() === 'mod.xml';
}

/** The elements that may stand in a tag, or at the top of the file. */
export function allowedIn(outline: Outline, parent: Tag | undefined): ElementSpec[] {
  if (parent) {
    const children = outline.meanings.get(parent)?.spec.children.values() ?? [];
    return [...children].map(({ schema }) => specOf(schema));
  }
  if (isManifest(outline)) return [specOf(manifest)];
  return [definitions, patch, scenario, ...[...KINDS.values()].map(({ schema }) => schema)].map(specOf);
}

/** An element that can hold nothing, yet is open, only lacks its `/` so far. What follows belongs to the one around it. */
export function holderOf({ meanings }: Outline, tag: Tag | undefined): Tag | undefined {
  while (tag && !tag.endName && meanings.get(tag)?.spec.children.size === 0) tag = tag.parent;
  return tag;
}

export function outlineOf(source: SourceText, catalog: Catalog): Outline {
  const found = scan(source.text);
  const root = found.tags.at(0);
  const isScenario = root?.name.text === 'scenario';
  const requires = (isScenario ? root.children : []).flatMap((tag) =>
    tag.name.text === 'requires' ? (textIn(tag, 'mod') ?? []) : [],
  );
  const scope = scopeOf(catalog, source.mod, requires);
  const outline: Outline = { ...source, ...found, meanings: new Map(), isScenario, catalog, scope };
  for (const tag of found.tags) {
    const parent = holderOf(outline, tag.parent);
    const spec = allowedIn(outline, parent).find(({ name }) => name === tag.name.text);
    if (!spec) continue;
    const kind = isScenario ? undefined : KINDS.get(spec.name);
    const around = parent && outline.meanings.get(parent)?.definition;
    outline.meanings.set(tag, { spec, definition: around ?? (kind && { tag, space: kind.space }) });
  }
  return outline;
}

/** Everything that may be written on a tag. */
export function attributesOn({ meanings }: Outline, tag: Tag): AttributeSpec[] {
  const meaning = meanings.get(tag);
  if (!meaning) return [];
  const { spec, definition } = meaning;
  if (!definition) return [...spec.attributes.values(), IGNORE];
  const { space } = definition;
  const own = [...attributesWithControls(spec, definition.tag === tag).values()].map(
    (attribute): AttributeSpec =>
      definition.tag === tag && (attribute.name === 'id' || attribute.name === 'extends')
        ? { ...attribute, type: { kind: 'reference', space, list: false } }
        : attribute,
  );
  return [...own, IGNORE];
}
