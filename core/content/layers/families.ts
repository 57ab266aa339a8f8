import { idOf, keyOf, liveCatalog, type Catalog, type Entry, type ModInfo } from '../catalog';
import { KINDS, type Kind } from '../definitions/kinds';
import type { Space } from '../fields/declare';
import { pathIn, type Mod } from '../mod';
import type { ModFile } from '../mod-file';
import { ModNames } from './names';
import {
  stackChanges,
  stackDefinitions,
  stackIn,
  type Contribution,
  type Family,
  type Stack,
} from './stacks';

interface LoadedFile {
  rank: number;
  contributions: Contribution[];
}

const SPACES = [...new Set([...KINDS.values()].map(({ space }) => space))];

/** The parsed definitions of one list of mods by family, and which families use which. It lasts while files change. */
export class Families {
  /** The families in which some name means nothing. */
  readonly misnamed = new Set<Family>();
  private readonly byId = new Map(SPACES.map((space) => [space, new Map<string, Family>()]));
  private readonly defined = new Map(SPACES.map((space) => [space, new Map<string, Entry>()]));
  private readonly names: ModNames[];
  private readonly scopes = new Map<string, Set<string>>();
  private files = new Map<ModFile, LoadedFile>();

  constructor(mods: readonly Mod[], found: ModInfo[]) {
    const catalog: Catalog = liveCatalog(found, this.defined);
    this.names = mods.map((mod) => new ModNames(catalog, mod));
    mods.forEach(({ manifest }, index) =>
      this.scopes.set(manifest.id, new Set(this.names[index].scope.tiers.flat())),
    );
  }

  /** Whether a mod is `other` or requires it, however indirectly. */
  isInScope(mod: string, other: string): boolean {
    return this.scopes.get(mod)?.has(other) === true;
  }

  /** `name` may have its mod before it. */
  familyOf(space: Space, name: string): Family {
    const families = this.byId.get(space) as Map<string, Family>;
    const id = idOf(name);
    let family = families.get(id);
    if (!family) {
      family = {
        space,
        contributions: [],
        stacks: [],
        strays: [],
        lookups: [],
        users: new Set(),
        diagnostics: [],
      };
      families.set(id, family);
    }
    return family;
  }

  readonly stackOf = (space: Space, key: string): Stack | undefined =>
    stackIn(this.byId.get(space)?.get(idOf(key)), key);

  /** Every definition's entry, in load order. */
  entries(): Entry[] {
    const entries: Entry[] = [];
    for (const { contributions } of this.files.values())
      for (const { stack } of contributions) if (stack) entries.push(stack.entry);
    return entries;
  }

  private load(mod: Mod, names: ModNames, source: ModFile): LoadedFile {
    const file: LoadedFile = { rank: 0, contributions: [] };
    const path = pathIn(mod, source.file);
    const { id } = mod.manifest;
    for (const parsedDefinition of source.parsedDefinitions) {
      const kind = KINDS.get(parsedDefinition.layer.tag) as Kind;
      const family = this.familyOf(kind.space, parsedDefinition.id);
      const entry = {
        space: kind.space,
        key: keyOf(id, parsedDefinition.id),
        mod: id,
        id: parsedDefinition.id,
        file: source.file,
      };
      const author = { mod: id, source, path, parsedDefinition };
      const contribution = { author, kind, names, family, file, entry, stack: undefined, applied: undefined };
      file.contributions.push(contribution);
      family.contributions.push(contribution);
    }
    return file;
  }

  /** Takes in the files that are new, and lets go of those that are gone. Returns the families that they touch. */
  exchange(mods: readonly Mod[]): Set<Family> {
    const before = this.files;
    const touched = new Set<Family>();
    this.files = new Map();
    mods.forEach((mod, index) => {
      for (const source of mod.files) {
        let file = before.get(source);
        if (!file) {
          file = this.load(mod, this.names[index], source);
          for (const { family } of file.contributions) touched.add(family);
        }
        file.rank = this.files.size;
        this.files.set(source, file);
      }
    });
    const bereft = new Set<Family>();
    for (const [source, { contributions }] of before)
      if (!this.files.has(source)) for (const { family } of contributions) bereft.add(family);
    for (const family of bereft) {
      family.contributions = family.contributions.filter(({ author }) => this.files.has(author.source));
      touched.add(family);
    }
    return touched;
  }

  /** Returns whether the family now defines other keys than before. */
  private restack(family: Family): boolean {
    const defined = this.defined.get(family.space) as Map<string, Entry>;
    const before = family.stacks;
    stackDefinitions(family);
    const gone = before.filter(({ entry }) => !stackIn(family, entry.key));
    for (const { entry } of gone) defined.delete(entry.key);
    for (const { entry } of family.stacks) defined.set(entry.key, entry);
    return gone.length > 0 || before.length !== family.stacks.length;
  }

  /**
   * Starts some families afresh, and adds to them their users in the same space, which may inherit from them.
   * `released` are the families that they used until now. `register` must follow for each stale one.
   */
  restart(stale: Set<Family>): { released: Set<Family>; replaced: Stack[] } {
    const replaced: Stack[] = [];
    let namesChanged = false;
    for (const family of stale) {
      replaced.push(...family.stacks);
      if (this.restack(family) && !namesChanged) {
        namesChanged = true;
        for (const names of this.names) names.forget();
        // What to suggest for a misspelt name depends on all the names.
        for (const each of this.misnamed) stale.add(each);
      }
      for (const user of family.users) if (user.space === family.space) stale.add(user);
    }

    const released = new Set<Family>();
    for (const family of stale) {
      for (const { space, name } of family.lookups) {
        if (space === 'asset') continue;
        const used = this.familyOf(space, name);
        used.users.delete(family);
        released.add(used);
      }
      this.misnamed.delete(family);
      family.lookups = [];
      stackChanges(family);
    }
    return { released, replaced };
  }

  /** Records what a family that has been built uses, and adds those families to `used`. */
  register(family: Family, used: Set<Family>): void {
    // A fit's id may clash with that of a ship that comes later.
    for (const { entry } of family.space === 'fit' ? family.stacks : [])
      this.familyOf('ship', entry.id).users.add(family);
    for (const { space, name, key, orFit } of family.lookups) {
      if (space === 'asset') continue;
      if (orFit) this.familyOf(space === 'fit' ? 'ship' : 'fit', name).users.add(family);
      const each = this.familyOf(space, name);
      each.users.add(family);
      used.add(each);
      if (key === undefined) this.misnamed.add(family);
    }
  }
}
