/** The mods that battles use, which the host chooses. */
import type { ReactNode } from 'react';
import type { Catalog } from '../../../core/content/catalog';
import { describeLeftOut } from '../../../core/content/mod-errors';
import type { BattleModsAnswer } from '../../../host/routes/battle-mods';
import { api, bodyOf } from '../api';
import { useApp } from '../app-store';
import { useAnswer } from '../../ui/use-answer';
import { libraryCaughtUp } from './library';

export type BattleMods = BattleModsAnswer & { catalog: Catalog };

/** Without a scenario, they are the enabled mods from which battles are generated. */
export async function fetchBattleMods(scenario?: { file?: string; requires: string[] }): Promise<BattleMods> {
  await libraryCaughtUp();
  const { catalog } = useApp.getState().library;
  const json = { ...scenario, known: catalog.active };
  const answer: BattleModsAnswer = await bodyOf(api['battle-mods'].$post({ json }));
  return { catalog, ...answer };
}

const NO_MODS: BattleMods = { catalog: { mods: [], active: [], entries: [] }, leftOut: [] };

/** The enabled mods, whichever scenario is open. */
export function useEnabledMods(): BattleMods & { isLoading: boolean } {
  const serial = useApp((state) => state.library.serial);
  const { answer, error } = useAnswer(fetchBattleMods, serial);
  return { ...(answer ?? { ...NO_MODS, fault: error }), isLoading: serial === 0 || !(answer ?? error) };
}

/** Says which mods are not used, or why none are. */
export function LeftOutMods({ leftOut, fault }: BattleModsAnswer): ReactNode {
  if (fault) return <p className="error-text">{fault}</p>;
  return leftOut.length > 0 && <p className="faint">{describeLeftOut(leftOut)}</p>;
}
