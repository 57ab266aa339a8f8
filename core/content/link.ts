import { inOrder, isError, type Diagnostic } from '../xml/diagnostic';
import type { Catalog, ModInfo } from './catalog';
import { subjectIn, type Subject } from './checks/check';
import { Review } from './checks/review';
import type { Space } from './fields/declare';
import { Families } from './layers/families';
import { knowsRequirements } from './layers/names';
import { settle } from './layers/settle';
import type { Family, Stack } from './layers/stacks';
import type { Mod } from './mod';
import type { Draft } from './mod-file';
import { withdrawDependents } from './uses';

export interface Linked {
  catalog: Catalog;
  diagnostics: Diagnostic[];
  /** A definition with its history, as the linker last saw it. */
  subjectOf: (space: Space, key: string) => Subject | undefined;
}

interface Memory {
  /** All that bears on the result besides the files. */
  setting: string;
  families: Families;
  review: Review;
  /** The families that have errors. */
  faulty: Set<Family>;
  /** The patches and replacements that would make a definition use one that cannot be used. */
  spoilers: Map<Stack, Draft[]>;
}

function withFaulty(mod: Mod, faulty: ReadonlySet<Draft>): Mod {
  const marked = (draft: Draft): Draft => (faulty.has(draft) ? { ...draft, state: 'faulty' } : draft);
  const files = mod.files.map((file) =>
    file.drafts.some((draft) => faulty.has(draft)) ? { ...file, drafts: file.drafts.map(marked) } : file,
  );
  return { ...mod, files };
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
    const { families, review, faulty, spoilers } = this.remember(mods, found);
    const { stale, released: used, replaced } = families.update(mods);
    const stacks = settle(stale, families);
    for (const stack of replaced) spoilers.delete(stack);
    for (const [stack, drafts] of withdrawDependents(stacks, families)) spoilers.set(stack, drafts);
    for (const family of stale) {
      families.register(family, used);
      if (family.diagnostics.length > 0) faulty.add(family);
      else faulty.delete(family);
    }
    review.update(replaced, stacks, used);

    const errors = [...faulty].flatMap(({ diagnostics }) => diagnostics);
    if (spoilers.size > 0) {
      const drafts = new Set([...spoilers.values()].flat());
      const linked = (this.second ??= new Linker()).link(
        mods.map((mod) => withFaulty(mod, drafts)),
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
    return {
      catalog: { mods: found, active: mods.map(({ manifest }) => manifest.id), entries: families.entries() },
      diagnostics: inOrder([...ofFiles.flat(), ...errors, ...review.warnings(modsWithErrors)]),
      subjectOf(space, key) {
        const stack = families.stackOf(space, key);
        return stack && subjectIn(stack);
      },
    };
  }
}
