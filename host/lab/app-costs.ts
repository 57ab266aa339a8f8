/** Writing fair costs from the app, where a shipped mod or a zip gets a patch in a mod of its own. */
import { join } from 'node:path';
import type { CostChange, CostPatch } from '../../core/lab/pricing/cost-edits';
import { enabledMods } from '../mods/arrangement';
import { requireMods, writableMod } from '../own-mod/files';
import { Refusal } from '../refusal';
import { findMods, type Session } from '../session';
import type { CostWriter } from './cost-writer';

/** What writing some costs does, or did. */
export interface CostsWritten {
  changed: CostChange[];
  followed: CostChange[];
  files: string[];
  /** The ids of the mods that hold patches. */
  patchMods: string[];
}

const homeOf = ({ key }: CostPatch): string => key.split(':')[0];
const patchModFor = (home: string): string => `${home}-costs`;

async function assertNoneIsOff(session: Session, ids: readonly string[]): Promise<void> {
  const found = await findMods(session);
  const enabled = enabledMods(session.places, found);
  const off = ids.find((id) => !enabled.includes(id) && found.some(({ manifest }) => manifest.id === id));
  if (off)
    throw new Refusal(`the patch goes into the mod ${off}, which is off; enable it or remove it first`);
}

/** With `isPreview`, nothing is written. */
export async function writeCosts(
  session: Session,
  writer: CostWriter,
  costs: ReadonlyMap<string, number>,
  isPreview: boolean,
): Promise<CostsWritten> {
  const edits = writer.editsFor(costs, true);
  const { changed, followed, patches } = edits;
  const homes = [...new Set(patches.map(homeOf))];
  const summary = { changed, followed, files: [...edits.texts.keys()], patchMods: homes.map(patchModFor) };
  await assertNoneIsOff(session, summary.patchMods);
  if (isPreview) return summary;
  try {
    await writer.write(edits);
    for (const home of homes) {
      const own = patches.filter((patch) => homeOf(patch) === home);
      const description = 'Fair costs that the balance lab found.';
      const mod = await writableMod(session, {
        id: patchModFor(home),
        name: `Costs for ${home}`,
        description,
      });
      await requireMods(mod, [...new Set(own.flatMap(({ mods }) => mods))]);
      await writer.writePatches(join(mod.folder, 'costs.xml'), own);
    }
  } finally {
    for (const file of summary.files) session.watcher.hear(file);
    if (homes.length > 0) session.watcher.invalidate();
  }
  return summary;
}
