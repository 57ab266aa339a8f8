import { inOrder, isError, isMisreading, type Diagnostic } from '../xml/diagnostic';
import type { Catalog, ModInfo } from './catalog';
import { settledIn, type SettledDefinition } from './checks/check';
import { Review } from './checks/review';
import type { Space } from './fields/declare';
import { Families } from './layers/families';
import { knowsRequirements } from './layers/names';
import { settle } from './layers/settle';
import type { Family, Stack } from './layers/stacks';
import type { Mod } from './mod';
import type { ParsedDefinition } from './mod-file';
import { withdrawDependents } from './uses';

export interface Linked {
  catalog: Catalog;
  diagnostics: Diagnostic[];
  /** A definition with its history, as the linker last saw it. */
  subjectOf: (space: Space, key: string) => SettledDefinition | undefined;
}

interface Memory {
  /** All that bears on the result besides the files. */
  setting: string;
  families: Families;
  review: Review;
  /** The families that have errors. */
  faulty: Set<Family>;
  /** The patches and replacements that would make a definition use one that cannot be used. */
  spoilers: Map<Stack, ParsedDefinition[]>;
}

function withFaulty(mod: Mod, faulty: ReadonlySet<ParsedDefinition>): Mod {
  const marked = (parsedDefinition: ParsedDefinition): ParsedDefinition =>
    faulty.has(parsedDefinition) ? { ...parsedDefinition, state: 'faulty' } : parsedDefinition;
  const files = mod.files.map((file) =>
    file.parsedDefinitions.some((parsedDefinition) => faulty.has(parsedDefinition))
      ? { ...file, parsedDefinitions: file.parsedDefinitions.map(marked) }
      : file,
  );
  return { ...mod, files };
}

/** All that a definition of another kind needs to know of one that it names. */
function standingOf({ entry }: Stack): string {
  // A ship holds a copy of what its class says.
  const copied = entry.value?.tag === 'class' ? ` ${entry.value.like} ${entry.value.name ?? ''}` : '';
  return `${entry.key} ${entry.abstract ? 'abstract' : entry.value ? 'sound' : 'broken'}${copied}`;
}

/** Builds some families anew. Returns those that must follow, because what they name has come, gone, broken or been mended. */
function rebuild(stale: Set<Family>, { families, review, faulty, spoilers }: Memory): Set<Family> {
  const { released: used, replaced } = families.restart(stale);
  const stacks = settle(stale, families);
  for (const stack of replaced) spoilers.delete(stack);
  for (const [stack, parsedDefinitions] of withdrawDependents(stacks, families))
    spoilers.set(stack, parsedDefinitions);
  const before = new Map<Family, string>();
  for (const stack of replaced)
    before.set(stack.family, (before.get(stack.family) ?? '') + standingOf(stack));
  const next = new Set<Family>();
  for (const family of stale) {
    if (family.users.size === 0 || (before.get(family) ?? '') === family.stacks.map(standingOf).join(''))
      continue;
    for (const user of family.users) next.add(user);
  }
  for (const family of stale) {
    families.register(family, used);
    if (family.diagnostics.length > 0) faulty.add(family);
    else faulty.delete(family);
  }
  review.update(replaced, stacks, used);
  return next;
}

/** The definitions that use, however indirectly, what some rounds have built, and were not built in the last. Their warnings may rest on it. */
function onlookers(rounds: readonly Set<Family>[]): Stack[] {
  const last = rounds.at(-1);
  const found = new Set<Family>();
  const addUsers = ({ users }: Family): void => {
    for (const user of users) if (!last?.has(user)) found.add(user);
  };
  for (const round of rounds) round.forEach(addUsers);
  found.forEach(addUsers);
  return [...found].flatMap(({ stacks }) => stacks);
}

/**
 * Merges the definitions of some mods, resolves their references and checks them. Asked again, it
 * works only on the files that are not the same objects as last time, and on what depends on them.
 */
export class Linker {
  private memory?: Memory;
  /** Links the same mods again, with the spoilers left out. */
  private second?: Linker;

  private remember(mods: readonly Mod[], found: ModInfo[]): Memory {
    const setting = JSON.stringify([
      found,
      mods.map((mod) => [mod.manifest.id, knowsRequirements(mod), [...mod.assets.values()]]),
    ]);
    if (this.memory?.setting !== setting) {
      const families = new Families(mods, found);
      this.memory = {
        setting,
        families,
        review: new Review(families),
        faulty: new Set(),
        spoilers: new Map(),
      };
    }
    return this.memory;
  }

  /** `mods` are in load order. */
  link(mods: readonly Mod[], findable: readonly ModInfo[] = mods): Linked {
    const found = findable.map(({ manifest, folder }) => ({ manifest, folder }));
    const memory = this.remember(mods, found);
    const { families, review, faulty, spoilers } = memory;
    const rounds: Set<Family>[] = [];
    for (let stale = families.exchange(mods); stale.size > 0; stale = rebuild(stale, memory))
      rounds.push(stale);
    review.inspectAgain(onlookers(rounds));

    const errors = [...faulty].flatMap(({ diagnostics }) => diagnostics);
    if (spoilers.size > 0) {
      const parsedDefinitions = new Set([...spoilers.values()].flat());
      const linked = (this.second ??= new Linker()).link(
        mods.map((mod) => withFaulty(mod, parsedDefinitions)),
        findable,
      );
      const causes = errors.filter(({ code }) => code === 'abstract-use');
      return { ...linked, diagnostics: inOrder([...causes, ...linked.diagnostics]) };
    }

    const ofFiles = mods.map((mod) =>
      [mod, ...mod.files]
        .filter(({ diagnostics }) => diagnostics.length > 0)
        .flatMap(({ diagnostics }) => diagnostics),
    );
    const modsWithErrors = new Set(
      mods.filter((_, i) => ofFiles[i].some(isError)).map(({ manifest }) => manifest.id),
    );
    // A number that may be misread is implausible for that reason, and gets the one message.
    const placeOf = ({ file, line, column }: Diagnostic): string => `${file}:${line}:${column}`;
    const misread = new Set(ofFiles.flat().filter(isMisreading).map(placeOf));
    const warnings = review
      .warnings(modsWithErrors)
      .filter((each) => each.code !== 'implausible-value' || !misread.has(placeOf(each)));
    return {
      catalog: { mods: found, active: mods.map(({ manifest }) => manifest.id), entries: families.entries() },
      diagnostics: inOrder([...ofFiles.flat(), ...errors, ...warnings]),
      subjectOf(space, key) {
        const stack = families.stackOf(space, key);
        return stack && settledIn(stack);
      },
    };
  }
}
