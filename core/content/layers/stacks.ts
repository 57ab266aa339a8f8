import type { Diagnostic } from '../../xml/diagnostic';
import { keyOf, type Catalog, type Entry } from '../catalog';
import { KINDS, type Kind } from '../definitions/kinds';
import type { Space } from '../fields/declare';
import { pathIn, type Mod } from '../mod';
import type { Draft, ModFile } from '../mod-file';
import { cite, diagnose, type Author, type Spot } from './merged';
import { Names } from './names';

/** A draft in its place: with its kind, and with the names of the mod that wrote it. */
export interface Contribution {
  author: Author;
  kind: Kind;
  names: Names;
}

/** All that the loaded mods say about one definition, in load order. */
export interface Stack {
  /** Its place among all the stacks. */
  index: number;
  /** Without a value. */
  entry: Entry;
  /** The definition, then those that replace it. */
  versions: Contribution[];
  patches: Contribution[];
}

export interface Stacks {
  /** Every definition by name. */
  catalog: Catalog;
  stacks: Stack[];
  /** Drafts with no id, a taken id or no target. They define nothing, but their faults are still reported. */
  strays: Contribution[];
  stackOf: (space: Space, key: string) => Stack | undefined;
}

export function spotIn({ author }: Contribution, key?: string): Spot {
  return { layer: author.draft.layer, author, key };
}

/** Kept between runs, so that what follows from an unchanged draft keeps its identity. */
const declared = new WeakMap<Draft, { author: Author; entry: Entry; kind: Kind }>();

function declare(mod: Mod, source: ModFile, draft: Draft): { author: Author; entry: Entry; kind: Kind } {
  const { id } = mod.manifest;
  let known = declared.get(draft);
  if (known?.author.mod !== id) {
    const kind = KINDS.get(draft.layer.tag) as Kind;
    const key = keyOf(id, draft.id);
    const author = { mod: id, source, path: pathIn(mod, source.file), draft };
    known = { author, kind, entry: { space: kind.space, key, mod: id, id: draft.id, file: source.file } };
    declared.set(draft, known);
  }
  return known;
}

function duplicate(later: Contribution, first: Contribution): Diagnostic {
  const { draft, mod } = later.author;
  const message = `"${draft.id}" is already defined at ${cite(spotIn(first), mod)}`;
  const suggestion = 'rename one, or change the first with <patch>';
  return diagnose(spotIn(later, 'id'), { severity: 'error', code: 'duplicate-id', message, suggestion });
}

/** Sorts the drafts of some mods, given in load order, by the definition that each makes or changes. */
export function gatherStacks(
  mods: readonly Mod[],
  found: Catalog['mods'],
  diagnostics: Diagnostic[],
): Stacks {
  const catalog: Catalog = { mods: found, active: mods.map(({ manifest }) => manifest.id), entries: [] };
  const bySpace = new Map([...KINDS.values()].map(({ space }) => [space, new Map<string, Stack>()]));
  const stackOf: Stacks['stackOf'] = (space, key) => bySpace.get(space)?.get(key);
  const stacks: Stack[] = [];
  const strays: Contribution[] = [];
  const changes: Contribution[] = [];

  for (const mod of mods) {
    const names = new Names(catalog, mod);
    const guesses: [Entry, Contribution][] = [];
    const add = (entry: Entry, contribution: Contribution): void => {
      const stack = { index: stacks.length, entry, versions: [contribution], patches: [] };
      bySpace.get(entry.space)?.set(entry.key, stack);
      stacks.push(stack);
      catalog.entries.push(entry);
    };
    for (const source of mod.files) {
      for (const draft of source.drafts) {
        const { author, entry, kind } = declare(mod, source, draft);
        const contribution = { author, kind, names };
        const taken = stackOf(entry.space, entry.key);
        if (draft.state === 'guessed') guesses.push([entry, contribution]);
        else if (!draft.id) strays.push(contribution);
        else if (draft.isPatch || draft.layer.controls?.replaces) changes.push(contribution);
        else if (!taken) add(entry, contribution);
        else {
          diagnostics.push(duplicate(contribution, taken.versions[0]));
          strays.push(contribution);
        }
      }
    }
    for (const [entry, contribution] of guesses)
      if (!stackOf(entry.space, entry.key)) add(entry, contribution);
  }

  for (const change of changes) {
    const { author, kind, names } = change;
    const { id, isPatch } = author.draft;
    const key = isPatch ? names.keyOf(kind.space, id) : names.requiredKeyOf(kind.space, id);
    const stack = key === undefined ? undefined : stackOf(kind.space, key);
    const twin = isPatch
      ? undefined
      : (stack?.versions.find((each) => each.names === names) ??
        stackOf(kind.space, keyOf(author.mod, id))?.versions.find(
          (each) => each.author.draft.state !== 'guessed',
        ));
    if (stack && !twin) (isPatch ? stack.patches : stack.versions).push(change);
    else {
      diagnostics.push(
        ...(twin ? [duplicate(change, twin)] : names.explain(kind.space, id, spotIn(change, 'id'), !isPatch)),
      );
      strays.push(change);
    }
  }
  return { catalog, stacks, strays, stackOf };
}
