import type { Diagnostic, Problem } from '../../xml/diagnostic';
import type { Catalog, Entry } from '../catalog';
import type { Space } from '../fields/declare';
import { nearest } from '../fields/nearest';
import { isOfMedium } from '../fields/values';
import { assetKey, type Mod } from '../mod';
import type { ModFile } from '../mod-file';
import { explainName, lookUp, scopeOf, shipOrFit, withoutOwnMod, type Scope } from '../scope';
import { diagnose, type Spot } from './merged';

/** Each search goes through all the mod's pictures, so a flood of missing ones gets plain advice. */
const MOST_SEARCHES = 300;

/** What the names in one mod's files mean. */
export class ModNames {
  scope: Scope;
  private readonly known = new Map<Space, Map<string, string | undefined>>();
  private searches = 0;
  private withoutOwn?: Scope;

  /** `catalog` lists every definition, without values. */
  constructor(
    private readonly catalog: Catalog,
    private readonly mod: Mod,
  ) {
    const scope = scopeOf(catalog, mod.manifest.id);
    this.scope = { ...scope, complete: scope.complete && knowsRequirements(mod) };
  }

  /** Definitions have come or gone. Advice on misspelt names is kept by scope, so that is renewed too. */
  forget(): void {
    this.known.clear();
    this.scope = { ...this.scope };
    this.withoutOwn = undefined;
  }

  /** The key of what a name means, if it means exactly one thing. */
  keyOf(space: Space | 'asset', name: string): string | undefined {
    if (space === 'asset') {
      // A battle can be fought without its music, so a missing sound is only warned of, by the host.
      const path = this.mod.assets.get(assetKey(name)) ?? (isOfMedium(name, 'sound') ? name : undefined);
      return path && `${this.mod.manifest.id}/${path}`;
    }
    let keys = this.known.get(space);
    if (!keys) this.known.set(space, (keys = new Map<string, string | undefined>()));
    let key = keys.get(name);
    if (key === undefined) keys.set(name, (key = only(lookUp(this.catalog, this.scope, space, name))?.key));
    return key;
  }

  shipOrFit(name: string): Space {
    return shipOrFit(this.catalog, this.scope, name);
  }

  /** Like `keyOf`, but passing over the mod's own definitions. */
  requiredKeyOf(space: Space, name: string): string | undefined {
    return only(lookUp(this.catalog, this.requiredScope, space, name))?.key;
  }

  /** Why a name means nothing. Empty when the cause is reported elsewhere. */
  explain(space: Space | 'asset', name: string, spot: Spot, amongRequired = false): Diagnostic[] {
    const problem =
      space === 'asset'
        ? this.explainAsset(name)
        : explainName(this.catalog, amongRequired ? this.requiredScope : this.scope, space, name);
    return problem ? [diagnose(spot, problem)] : [];
  }

  private get requiredScope(): Scope {
    return (this.withoutOwn ??= withoutOwnMod(this.scope));
  }

  private explainAsset(path: string): Problem {
    const keys = this.searches++ < MOST_SEARCHES ? [...this.mod.assets.keys()] : [];
    const suggestion = adviceOnAsset(this.mod, path, keys);
    return { severity: 'error', code: 'missing-asset', message: `the mod has no file "${path}"`, suggestion };
  }
}

/** What to do about a path that names no file. `keys` are those of the assets that may have been meant. */
export function adviceOnAsset({ assets }: Mod, path: string, keys = [...assets.keys()]): string {
  const name = assetKey(`/${path}`.slice(path.lastIndexOf('/') + 1));
  const meant = keys.find((key) => `/${key}`.endsWith(name)) ?? nearest(assetKey(path), keys);
  return meant ? `did you mean "${assets.get(meant)}"?` : 'write its path from the folder of mod.xml';
}

function only(entries: Entry[]): Entry | undefined {
  return entries.length === 1 ? entries[0] : undefined;
}

/** With such an error in `mod.xml`, or with files left unread, an unknown name is no news. */
export function knowsRequirements({ diagnostics, files }: Mod): boolean {
  const hiding = ['malformed-xml', 'wrong-encoding', 'unreadable', 'unknown-element', 'unknown-attribute'];
  const isUnread = ({ text, diagnostics: own }: ModFile): boolean =>
    !text && own.some(({ code }) => code !== 'malformed-xml');
  return !diagnostics.some(({ code }) => hiding.includes(code)) && !files.some(isUnread);
}
