/** Telling the patches in a copy of a file from patches that are meant to build on each other. */
import type { ModFile } from '../mod-file';
import { isRelativeValue } from './change';
import type { Layer } from './layer';
import type { Author } from './merged';

/** What sync tools, browsers and file managers add to the name of a copy. */
const COPY_MARKS =
  /(?<=^|\/)copy of |( \([^/]*\)| - \p{L}+| copy| \d{1,2}|[._-](sync-)?conflict[^/]*|-(desktop|laptop)-[\w-]+){1,3}(?=\.xml$)/giu;

const contents = new WeakMap<ModFile, string>();

/** What a file says, whatever its layout and its comments. */
function contentOf(file: ModFile): string {
  const content =
    contents.get(file) ??
    JSON.stringify(file.parsedDefinitions, (key, value: unknown) => (key === 'at' ? undefined : value));
  contents.set(file, content);
  return content;
}

function idOf({ tag, values }: Layer): string {
  return `${tag} ${(values.id as string | undefined) ?? ''}`;
}

/** Whether two layers both write some value, and the result depends on there being two. */
function clash(a: Layer, b: Layer): boolean {
  const differs = ([key, value]: [string, Layer['values'][string]]): boolean =>
    key !== 'id' &&
    key in b.values &&
    (isRelativeValue(value) || JSON.stringify(value) !== JSON.stringify(b.values[key]));
  const others = new Map(b.children?.map((child) => [idOf(child), child]));
  return (
    Object.entries(a.values).some(differs) ||
    (a.children ?? []).some(
      (child) => others.has(idOf(child)) && clash(child, others.get(idOf(child)) as Layer),
    )
  );
}

/**
 * Among the patches to one definition, in load order, finds those that clash with an earlier one of the same mod, in a file with
 * the same contents or, but for the mark of a copy, the same name. Gives that earlier one for each.
 */
export function copiedPatches<Patch extends { author: Author }>(
  patches: readonly Patch[],
): Map<Patch, Patch> {
  const copies = new Map<Patch, Patch>();
  /** Within one mod, by a name or by contents: the patches of the first file that has those. */
  const known = new Map<string, Patch[]>();
  for (const [i, patch] of patches.entries()) {
    const { mod, path, source, parsedDefinition } = patch.author;
    const isOfMod = (index: number): boolean => index >= 0 && patches.at(index)?.author.mod === mod;
    if (!isOfMod(i - 1)) known.clear();
    if (known.size === 0 && !isOfMod(i + 1)) continue;
    for (const key of [path.replace(COPY_MARKS, '').toLowerCase(), contentOf(source)]) {
      const earlier = known.get(key);
      if (!earlier) known.set(key, [patch]);
      else if (earlier[0].author.source === source) earlier.push(patch);
      else {
        const original = earlier.find(({ author }) =>
          clash(parsedDefinition.layer, author.parsedDefinition.layer),
        );
        if (original) copies.set(patch, original);
      }
    }
  }
  return copies;
}
