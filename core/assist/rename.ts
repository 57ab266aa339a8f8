import { keyOf, modNamed } from '../content/catalog';
import { BUILT_IN_LABELS } from '../content/definitions/ship-class';
import type { Space } from '../content/fields/declare';
import { BadValue, readValue } from '../content/fields/values';
import { pathIn } from '../content/mod';
import { parseXml } from '../xml/parse';
import { resolve } from './mentions';
import type { SourceText } from './outline';
import type { Edit } from './scan';
import { bareId, hullOfMention, lineagesIn, namesakes, sortOf, usesAt, type Corpus, type Use } from './uses';

export interface FileChange {
  file: string;
  /** What the edits count in. */
  text: string;
  edits: Edit[];
}

export interface RenamedKey {
  space: Space;
  from: string;
  to: string;
}

export interface Renaming {
  from: string;
  to: string;
  /** For a definition. */
  key?: RenamedKey;
  changes: FileChange[];
  /** The uses in other mods and in scenarios outside any, which are left as they are. */
  elsewhere: Use[];
}

function shown({ catalog }: Corpus, source: SourceText): string {
  const home = modNamed(catalog, source.mod);
  return home && !source.follows ? `${source.mod}/${pathIn(home, source.file)}` : source.file;
}

/** A mention of the new id that would clash with the renamed thing, or would come to mean it. */
function clashWith(corpus: Corpus, uses: readonly Use[], id: string): Use | undefined {
  const [first] = uses;
  const { mod, file } = first.outline;
  const lineageOf = lineagesIn(corpus);
  const owner = hullOfMention(first) ?? '';
  return namesakes(corpus, first, id).find(({ realm, outline, defines, text }) => {
    if (realm.kind === 'part') {
      const isKin = lineageOf(realm.hull).includes(owner) || lineageOf(owner).includes(realm.hull ?? '');
      return defines && isKin;
    }
    if (realm.kind !== 'definition') return defines && outline.file === file;
    if (defines) return outline.mod === mod;
    const meant = text.includes(':') ? undefined : resolve(outline, realm.space, realm.scope, text);
    const tierOf = (each: string): number => realm.scope.tiers.findIndex((tier) => tier.includes(each));
    return meant && tierOf(mod) >= 0 && tierOf(mod) <= tierOf(meant.mod);
  });
}

function editOf(use: Use, id: string): Edit {
  const { from, to } = use;
  return use.isImplied
    ? { from, to, insert: ` id="${id}"` }
    : { from: to - bareId(use).length, to, insert: id };
}

/** How to rename what is named at an offset, in all of the mod `mod`. A string says why that cannot be done. */
export function planRename(
  corpus: Corpus,
  mod: string,
  source: SourceText,
  offset: number,
  typed: string,
): Renaming | string {
  const uses = usesAt(corpus, source, offset);
  const first = uses.at(0);
  if (!first?.defines) return 'there is no id here that is defined anywhere';
  const [from, sort] = [bareId(first), sortOf(first)];
  if (sort === 'mod')
    return "a mod's id is known to other mods and to saved battles; change it by hand in mod.xml";
  if (first.outline.mod !== mod)
    return `the ${sort} "${from}" belongs to the mod ${first.outline.mod}, and only that mod can rename it`;

  const to = readValue(typed, { kind: 'id', list: false });
  if (to instanceof BadValue) return to.explanation;
  if (typeof to !== 'string' || to === from) return `the ${sort} already has that id`;
  if (sort === 'class' && BUILT_IN_LABELS.includes(to)) return `the id "${to}" is taken: it is built in`;

  // In a file that is not well-formed, a use could be overlooked.
  const { realm } = first;
  const reach = realm.kind === 'scenario' ? [source] : corpus.sources;
  for (const each of reach) {
    const fault =
      each.mod === mod && each.text.toLowerCase().includes(from) && parseXml(each.file, each.text).fault;
    if (fault) return `mend line ${fault.line} of ${shown(corpus, each)} first: ${fault.message}`;
  }
  const clash = clashWith(corpus, uses, to);
  if (clash) return `the id "${to}" is taken: it names another ${sort} in ${shown(corpus, clash.outline)}`;

  const isChanged = ({ outline }: Use): boolean => outline.mod === mod || outline.follows === true;
  const changes = new Map<string, FileChange>();
  for (const use of uses) {
    const { file, text } = use.outline;
    if (!isChanged(use)) continue;
    const change = changes.get(file) ?? { file, text, edits: [] };
    changes.set(file, change);
    change.edits.push(editOf(use, to));
  }
  return {
    from,
    to,
    key:
      realm.kind === 'definition'
        ? { space: realm.space, from: keyOf(mod, from), to: keyOf(mod, to) }
        : undefined,
    changes: [...changes.values()],
    elsewhere: uses.filter((use) => !isChanged(use)),
  };
}
