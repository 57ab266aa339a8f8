import { entriesIn, idOf, type Catalog } from '../content/catalog';
import { section } from '../content/definitions/fittings';
import { defaultsOf } from '../content/fields/read';
import { keyOfDefinition, mentionAt, mentionsIn, resolve, type Mention } from './mentions';
import { outlineOf, type Outline, type SourceText } from './outline';
import { textIn } from './scan';

/** The files of some mods, and what they define. */
export interface Corpus {
  sources: readonly SourceText[];
  catalog: Catalog;
}

export interface Use extends Mention {
  outline: Outline;
}

/** The name without its mod. */
export function bareId({ text }: Mention): string {
  return idOf(text);
}

/** What sort of thing is named, such as `weapon` or `mount`. */
export function sortOf({ realm }: Mention): string {
  return realm.kind === 'definition' ? realm.space : realm.kind === 'mod' ? 'mod' : realm.target;
}

/** Every mention of an id as one sort of thing, whichever of its namesakes each means. */
export function namesakes({ sources, catalog }: Corpus, like: Mention, id: string): Use[] {
  const clue = sortOf(like) === 'section' && id === defaultsOf(section).id ? 'section' : id;
  return sources.flatMap((source) => {
    if (!source.text.toLowerCase().includes(clue)) return [];
    const outline = outlineOf(source, catalog);
    return mentionsIn(outline)
      .filter(
        (each) => bareId(each) === id && each.realm.kind === like.realm.kind && sortOf(each) === sortOf(like),
      )
      .map((mention) => ({ ...mention, outline }));
  });
}

/** Returns a function that gives a hull's key, then its parent's, and so on. */
export function lineagesIn({ sources, catalog }: Corpus): (hull: string | undefined) => string[] {
  const unread = new Map(sources.map((source) => [source.file, source]));
  const parents = new Map<string | undefined, string | undefined>();
  const parentOf = (hull: string): string | undefined => {
    const source = unread.get(entriesIn(catalog, 'ship').get(hull)?.file ?? '');
    if (source) {
      unread.delete(source.file);
      const outline = outlineOf(source, catalog);
      for (const [tag, { definition }] of outline.meanings) {
        const parent = definition?.tag === tag && definition.space === 'ship' && textIn(tag, 'extends');
        if (parent)
          parents.set(
            keyOfDefinition(outline, tag, 'ship'),
            resolve(outline, 'ship', outline.scope, parent)?.key,
          );
      }
    }
    return parents.get(hull);
  };
  return (hull) => {
    const lineage = new Set<string>();
    for (let each = hull; each && !lineage.has(each); each = parentOf(each)) lineage.add(each);
    return [...lineage];
  };
}

export function hullOfMention({ realm }: Mention): string | undefined {
  return realm.kind === 'part' ? realm.hull : undefined;
}

/** Returns a function that tells namesakes apart. It gives nothing for one that means nothing. */
function identifier(corpus: Corpus, uses: readonly Use[]): (use: Use) => string | undefined {
  const lineageOf = lineagesIn(corpus);
  const hulls = new Set(uses.filter(({ defines }) => defines).map(hullOfMention));
  return ({ realm, outline, text, defines }) => {
    switch (realm.kind) {
      case 'definition':
        return defines
          ? `${outline.mod}:${idOf(text)}`
          : resolve(outline, realm.space, realm.scope, text)?.key;
      case 'part':
        return lineageOf(realm.hull).findLast((hull) => hulls.has(hull));
      case 'scenario':
        return outline.file;
      case 'mod':
        return text;
    }
  };
}

/** Every mention of the thing that is named at an offset. Where it is defined comes first. */
export function usesAt(corpus: Corpus, source: SourceText, offset: number): Use[] {
  const outline = outlineOf(source, corpus.catalog);
  const mention =
    mentionAt(outline, offset) ??
    mentionsIn(outline).find(({ isImplied, from }) => isImplied && from === offset);
  if (!mention) return [];
  const all = namesakes(corpus, mention, bareId(mention));
  const identify = identifier(corpus, all);
  const wanted = identify({ ...mention, outline });
  if (wanted === undefined) return [];
  const uses = all.filter((use) => identify(use) === wanted);
  // A part is first defined by the hull that others inherit it from, in that hull's own file.
  const home = entriesIn(corpus.catalog, 'ship').get(wanted)?.file;
  const rank = (use: Use): number =>
    use.defines ? 1 + Number(hullOfMention(use) === wanted) * (1 + Number(use.outline.file === home)) : 0;
  return uses.sort((a, b) => rank(b) - rank(a));
}
