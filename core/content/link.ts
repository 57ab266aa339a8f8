import { inOrder, isError, type Diagnostic } from '../xml/diagnostic';
import type { Catalog, ModInfo } from './catalog';
import { subjectIn, type Subject } from './checks/check';
import { Review } from './checks/review';
import type { Space } from './fields/declare';
import { Families } from './layers/families';
import { knowsRequirements } from './layers/names';
import { settle } from './layers/settle';
import type { Family } from './layers/stacks';
import type { Mod } from './mod';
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
}

/**
 * Merges the definitions of some mods, resolves their references and checks them. Asked again, it
 * works only on the files that are not the same objects as last time, and on what depends on them.
 */
export class Linker {
  private memory?: Memory;

  private remember(mods: readonly Mod[], found: ModInfo[]): Memory {
    const setting = JSON.stringify([
      found,
      mods.map((mod) => [mod.manifest.id, knowsRequirements(mod), [...mod.assets.values()]]),
    ]);
    if (this.memory?.setting !== setting) {
      const families = new Families(mods, found);
      this.memory = { setting, families, review: new Review(families), faulty: new Set() };
    }
    return this.memory;
  }

  /** `mods` are in load order. */
  link(mods: readonly Mod[], findable: readonly ModInfo[] = mods): Linked {
    const found = findable.map(({ manifest, folder }) => ({ manifest, folder }));
    const { families, review, faulty } = this.remember(mods, found);
    const { stale, released: used, replaced } = families.update(mods);
    const stacks = settle(stale, families);
    withdrawDependents(stacks, families);
    for (const family of stale) {
      families.register(family, used);
      if (family.diagnostics.length > 0) faulty.add(family);
      else faulty.delete(family);
    }
    review.update(replaced, stacks, used);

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
      diagnostics: inOrder([
        ...ofFiles.flat(),
        ...[...faulty].flatMap(({ diagnostics }) => diagnostics),
        ...review.warnings(modsWithErrors),
      ]),
      subjectOf(space, key) {
        const stack = families.stackOf(space, key);
        return stack && subjectIn(stack);
      },
    };
  }
}
