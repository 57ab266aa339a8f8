import { useMemo } from 'react';
import type { Catalog } from '../../../../core/content/catalog';
import { isError } from '../../../../core/xml/diagnostic';
import type { BattleModsAnswer } from '../../../../host/routes/battle-mods';
import { api, bodyOf } from '../../../services/api';
import { useAnswer } from '../../../ui/use-answer';
import { unsavedEdits } from '../checking';
import { modFolder, useWorkshop } from '../store';

interface TestMods {
  catalog: Catalog;
  leftOut: string[];
  /** What keeps a test from being played. */
  obstacle?: string;
}

async function askHost(catalog: Catalog): Promise<TestMods> {
  const json = { mod: modFolder() ?? '', edits: unsavedEdits(), known: catalog.active };
  const { fault, ...mods }: BattleModsAnswer = await bodyOf(api.workshop['test-mods'].$post({ json }));
  return { catalog, ...mods, obstacle: fault };
}

/** While no mod has an error, a test uses those that the workshop has checked. Otherwise the host chooses. */
export function useTestMods(): TestMods {
  const catalog = useWorkshop((state) => state.catalog);
  const problems = useWorkshop((state) => state.problems);
  const checked = useMemo(() => ({ catalog, hasErrors: problems.some(isError) }), [catalog, problems]);
  const { answer, error } = useAnswer(
    async () => (checked.hasErrors ? askHost(catalog) : undefined),
    checked,
  );
  if (!checked.hasErrors) return { catalog, leftOut: [] };
  return answer ?? { catalog, leftOut: [], obstacle: error ?? 'Checking the mods…' };
}
