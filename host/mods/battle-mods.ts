/** The one rule for which mods a battle uses, whichever screen or command starts it. */
import type { Linked } from '../../core/content/link';
import { isError, type Diagnostic } from '../../core/xml/diagnostic';

/** Why each mod is asked for, by id. */
export interface ModChoice {
  /** What `scenarioMods` gives. */
  scenario?: readonly string[];
  /** In a battle without a scenario, the mods whose ships fight. One that is also an overlay keeps that place. */
  fielded?: readonly string[];
  /** The overlays that are enabled in the app. */
  enabled?: readonly string[];
  /** The overlays that `--with` names. */
  named?: readonly string[];
}

export interface LeftOut {
  id: string;
  /** The first error that there is with it. */
  cause: Diagnostic;
}

export type LinkedForBattle<Loaded extends Linked = Linked> = Loaded & { leftOut: LeftOut[] };

/** The mod that a scenario lies in, and then its requirements. */
export function scenarioMods(home: string | undefined, requires: readonly string[]): string[] {
  return [...(home === undefined ? [] : [home]), ...requires];
}

/** The order in which mods are asked for. Loading puts each one's requirements before it. */
export function wantedBy({ scenario = [], fielded = [], enabled = [], named = [] }: ModChoice): string[] {
  const overlays = [...enabled.filter((id) => !named.includes(id)), ...named];
  return [...scenario, ...fielded.filter((id) => !overlays.includes(id)), ...overlays];
}

/**
 * No battle is played with half a mod. An enabled mod that brings an error is left out whole, unless the battle needs
 * it or it was named. Then its errors are in the result, and the battle must not start.
 */
export async function loadBattleMods<Loaded extends Linked>(
  choice: ModChoice,
  load: (wanted: string[]) => Promise<Loaded>,
): Promise<LinkedForBattle<Loaded>> {
  const errorIn = ({ diagnostics }: Loaded): Diagnostic | undefined => diagnostics.find(isError);
  const wanted = wantedBy(choice);
  const all = await load(wanted);
  let kept = wantedBy({ ...choice, enabled: [] });
  const optional = wanted.filter((id) => !kept.includes(id));
  if (optional.length === 0 || !errorIn(all)) return { ...all, leftOut: [] };

  const loadOnly = (ids: string[]): Promise<Loaded> => load(wanted.filter((id) => ids.includes(id)));
  let loaded = await loadOnly(kept);
  if (errorIn(loaded)) return { ...loaded, leftOut: [] };

  // An error may show in another mod than the one that causes it, so the causes are found by halving.
  const leftOut: LeftOut[] = [];
  const add = async (ids: string[]): Promise<void> => {
    const tried = await loadOnly([...kept, ...ids]);
    const cause = errorIn(tried);
    if (!cause) [kept, loaded] = [[...kept, ...ids], tried];
    else if (ids.length === 1) leftOut.push({ id: ids[0], cause });
    else {
      await add(ids.slice(0, ids.length >> 1));
      await add(ids.slice(ids.length >> 1));
    }
  };
  await add(optional);
  return { ...loaded, leftOut };
}
