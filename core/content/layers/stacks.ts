import type { Diagnostic } from '../../xml/diagnostic';
import { keyOf, type Entry } from '../catalog';
import type { Kind } from '../definitions/kinds';
import type { Space } from '../fields/declare';
import type { Applied, Lookup } from './applied';
import { copiedPatches } from './copied-patches';
import { cite, diagnose, type Author, type Spot } from './merged';
import type { ModNames } from './names';

/** A parsed definition in its place: with its kind, and with the names of the mod that wrote it. */
export interface Contribution {
  author: Author;
  kind: Kind;
  names: ModNames;
  family: Family;
  /** Its file's place among all the loaded files. */
  file: { rank: number };
  /** What it defines, without a value, unless it turns out to patch or replace. */
  entry: Entry;
  /** The definition that it is the first version of. */
  stack: Stack | undefined;
  /** What came of it last time. */
  applied: Applied | undefined;
}

/** All that the loaded mods say about one definition, in load order. */
export interface Stack {
  family: Family;
  /** The definition, then those that replace it. */
  versions: Contribution[];
  patches: Contribution[];
  result: Applied | undefined;
  /** It has a value once the definition, and all that it uses, has proved sound. */
  entry: Entry;
}

/**
 * All the parsed definitions with one id in one space, from whichever mod. Whatever a name could mean is in one
 * family, so a change need only be followed from its family to those that use it.
 */
export interface Family {
  space: Space;
  contributions: Contribution[];
  stacks: Stack[];
  /** Those with no id, a taken id or no target. They define nothing, but their faults are still reported. */
  strays: Contribution[];
  /** The names in its parsed definitions, also in those that were overridden or failed. */
  lookups: Lookup[];
  users: Set<Family>;
  diagnostics: Diagnostic[];
}

export function spotIn({ author }: Contribution, key?: string): Spot {
  return { layer: author.parsedDefinition.layer, author, key };
}

export function inLoadOrder(a: Contribution, b: Contribution): number {
  return a.file.rank - b.file.rank || a.author.parsedDefinition.layer.at - b.author.parsedDefinition.layer.at;
}

export function stackIn(family: Family | undefined, key: string | undefined): Stack | undefined {
  return family?.stacks.find(({ entry }) => entry.key === key);
}

function isChange({ author: { parsedDefinition } }: Contribution): boolean {
  return (
    parsedDefinition.id !== '' &&
    (parsedDefinition.isPatch || parsedDefinition.layer.controls?.replaces === true)
  );
}

function setAside(later: Contribution, first: Contribution): void {
  const { parsedDefinition, mod } = later.author;
  const place = cite(spotIn(first), mod);
  const [message, suggestion] = parsedDefinition.isPatch
    ? [
        `"${parsedDefinition.id}" is already patched at ${place}, and one file seems to be a copy of the other`,
        'delete the copy, or put both patches into one file',
      ]
    : [
        `"${parsedDefinition.id}" is already defined at ${place}`,
        'rename one, or change the first with <patch>',
      ];
  later.family.diagnostics.push(
    diagnose(spotIn(later, 'id'), { severity: 'error', code: 'duplicate-id', message, suggestion }),
  );
  later.family.strays.push(later);
}

/** Starts a family afresh, with a stack for each mod that defines its id. */
export function stackDefinitions(family: Family): void {
  family.stacks = [];
  family.strays = [];
  family.diagnostics = [];
  const isGuess = ({ author }: Contribution): number => Number(author.parsedDefinition.state === 'guessed');
  for (const each of family.contributions.sort((a, b) => isGuess(a) - isGuess(b) || inLoadOrder(a, b))) {
    each.stack = undefined;
    if (isChange(each)) continue;
    const taken = stackIn(family, each.entry.key);
    if (!each.entry.id) family.strays.push(each);
    else if (!taken)
      family.stacks.push(
        (each.stack = { family, versions: [each], patches: [], result: undefined, entry: each.entry }),
      );
    else if (!isGuess(each)) setAside(each, taken.versions[0]);
  }
}

/** Lays a family's patches and replacements on their stacks. Every family's definitions must be stacked by now. */
export function stackChanges(family: Family): void {
  const { space } = family;
  for (const change of family.contributions.filter(isChange)) {
    const { author, names } = change;
    const { id, isPatch } = author.parsedDefinition;
    const stack = stackIn(family, isPatch ? names.keyOf(space, id) : names.requiredKeyOf(space, id));
    const namesakes = isPatch
      ? []
      : [...(stack?.versions ?? []), ...(stackIn(family, keyOf(author.mod, id))?.versions.slice(0, 1) ?? [])];
    const twin = namesakes.find(
      (each) => each.names === names && each.author.parsedDefinition.state !== 'guessed',
    );
    if (twin) setAside(change, twin);
    else if (stack) (isPatch ? stack.patches : stack.versions).push(change);
    else {
      family.diagnostics.push(...names.explain(space, id, spotIn(change, 'id'), !isPatch));
      family.lookups.push({ space, name: id, key: undefined });
      family.strays.push(change);
    }
  }
  for (const stack of family.stacks) {
    if (stack.patches.length < 2) continue;
    const copies = copiedPatches(stack.patches);
    for (const [copy, original] of copies) setAside(copy, original);
    if (copies.size > 0) stack.patches = stack.patches.filter((patch) => !copies.has(patch));
  }
}
