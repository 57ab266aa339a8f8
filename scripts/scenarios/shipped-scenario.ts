import { join } from 'node:path';
import { pathIn } from '../../core/content/mod';
import type { Battle } from '../../core/sim/battle';
import { activeMods, setUp } from '../../core/sim/setup';
import { startBattle } from '../../core/sim/start';
import { fullMessage } from '../../core/xml/diagnostic';
import { loadMods, loadScenario, scenariosOf } from '../../host/mods/library';
import { ModReader } from '../../host/mods/reader';

const reader = new ModReader();
const headers = await reader.headers([join(import.meta.dirname, '../../mods')]);

/** Reads a scenario by its path from `mods/`, and returns a function that starts it with a seed. */
export async function shippedScenario(path: string): Promise<(seed: number) => Battle> {
  const [home] = path.split('/');
  const load = (wanted: string[]): ReturnType<typeof loadMods> => loadMods(reader, headers, wanted);
  const { mods } = await load([home]);
  const [document] = mods.flatMap((mod) =>
    scenariosOf(mod).filter(({ file }) => `${mod.manifest.id}/${pathIn(mod, file)}` === path),
  );
  const { view, diagnostics } = await loadScenario(document, home, [], load);
  if (diagnostics.length > 0) throw new Error(`${path}: ${diagnostics.map(fullMessage).join('\n')}`);
  return (seed) => startBattle(setUp(view, seed), activeMods(view));
}
