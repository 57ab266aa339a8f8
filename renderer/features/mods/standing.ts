import { modNamed, type ModInfo } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import { OWN_MOD } from '../../../core/content/own-mod';
import type { Diagnostic } from '../../../core/xml/diagnostic';
import type { Library } from '../../../host/routes/library';
import { modHolding } from '../../services/files/paths';
import { errorsFirst } from '../../ui/severity';

/** How one mod stands, as the Mods screen tells it. */
export interface Standing extends ModInfo {
  name: string;
  isLoaded: boolean;
  /** Found only because a scenario in it was opened, and so never laid over other battles. */
  isVisitor: boolean;
  /** Why it is loaded whether it is enabled or not, such as `Raiders requires it`. */
  neededBy: string[];
  /** Whether the open scenario needs it, which puts it before the user's order. */
  loadsFirst: boolean;
  /** Its own, and the conflicts that it is in. */
  problems: Diagnostic[];
}

export function nameOfMod({ catalog }: Library, id: string): string {
  return displayName(modNamed(catalog, id)?.manifest ?? { id });
}

export function allProblems({ diagnostics, unloadedDiagnostics }: Library): Diagnostic[] {
  return [...diagnostics, ...unloadedDiagnostics].sort(errorsFirst);
}

/** By the mods' ids. `required` is what the open scenario requires. */
export function standingsIn(library: Library, required: readonly string[]): Map<string, Standing> {
  const { catalog, home, visitors } = library;
  const loaded = catalog.mods.filter(({ manifest }) => catalog.active.includes(manifest.id));
  const standings = new Map<string, Standing>();
  for (const mod of catalog.mods) {
    const { id } = mod.manifest;
    const byScenario =
      id === home
        ? ['the open scenario lies in it']
        : required.includes(id)
          ? ['the open scenario requires it']
          : [];
    // The player's mod keeps no other loaded.
    const byMods = loaded
      .filter(({ manifest }) => manifest.id !== OWN_MOD && manifest.requires.some((each) => each.mod === id))
      .map(({ manifest }) => `${displayName(manifest)} requires it`);
    standings.set(id, {
      ...mod,
      name: displayName(mod.manifest),
      isLoaded: loaded.includes(mod),
      isVisitor: visitors.includes(id),
      neededBy: [...byScenario, ...byMods],
      loadsFirst: byScenario.length > 0,
      problems: [],
    });
  }
  for (const problem of allProblems(library)) {
    const ids = problem.between ?? [modHolding(catalog.mods, problem.file)?.manifest.id ?? ''];
    for (const id of ids) standings.get(id)?.problems.push(problem);
  }
  return standings;
}
