/** Battles between the ships of the shipped mod, for the scripts that measure generators. */
import { join } from 'node:path';
import { viewScenario } from '../core/scenario/view';
import type { Battle } from '../core/sim/battle';
import { activeMods, setUp } from '../core/sim/setup';
import { startBattle } from '../core/sim/start';
import type { XmlDocument } from '../core/xml/tree';
import { loadMods } from '../host/mods/library';
import { ModReader } from '../host/mods/reader';

const reader = new ModReader();
const headers = await reader.headers([join(import.meta.dirname, '../mods')]);
export const { catalog } = await loadMods(reader, headers, ['core']);

export function battleOf(document: XmlDocument): Battle {
  const view = viewScenario(document, { catalog });
  return startBattle(setUp(view), activeMods(view));
}
