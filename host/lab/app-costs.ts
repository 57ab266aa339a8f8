/** Writing fair costs from the app, where a shipped mod or a zip gets a patch in a mod of its own. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { patchText, withPatches, type CostChange, type CostPatch } from '../../core/lab/pricing/cost-edits';
import { enabledMods } from '../mods/arrangement';
import type { Loaded } from '../mods/library';
import { requireMods, writableMod } from '../own-mod/files';
import { Refusal } from '../refusal';
import { findMods, type Session } from '../session';
import { readBytes, readText, stampOf, writeUnlessChanged } from '../text-files';
import { encodedLike } from '../workshop/encoding';
import { editableMods } from '../workshop/sources';
import { CostWriter } from './cost-writer';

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

async function writePatches(session: Session, home: string, patches: readonly CostPatch[]): Promise<void> {
  const mod = await writableMod(session, {
    id: patchModFor(home),
    name: `Costs for ${home}`,
    description: 'Fair costs that the balance lab found.',
  });
  await requireMods(mod, [...new Set(patches.flatMap(({ mods }) => mods))]);
  const file = join(mod.folder, 'costs.xml');
  const stamp = stampOf(file);
  const text = existsSync(file)
    ? encodedLike(readBytes(file), withPatches(file, readText(file), patches))
    : patchText(patches);
  await writeUnlessChanged(file, text, stamp);
}

/** The costs of one result. It may be written in parts, and each part is worked out together with the earlier ones. */
export class AppCosts {
  private readonly writer: CostWriter;
  private written = new Map<string, number>();
  /** A key and a cost for each patch that was written. */
  private readonly patched = new Set<string>();
  private told: CostChange[] = [];

  constructor(
    private readonly session: Session,
    loaded: Loaded,
  ) {
    this.writer = new CostWriter(loaded, (mod) => editableMods(session).includes(mod));
  }

  /** With `isPreview`, nothing is written. */
  async write(costs: ReadonlyMap<string, number>, isPreview: boolean): Promise<CostsWritten> {
    const { session, writer } = this;
    const all = new Map([...this.written, ...costs]);
    const edits = writer.editsFor(all, true);
    const isNew = ({ key, to }: CostChange): boolean =>
      !this.told.some((each) => each.key === key && each.to === to);
    const patches = edits.patches.filter(({ key, cost }) => !this.patched.has(`${key} ${cost}`));
    const homes = [...new Set(patches.map(homeOf))];
    const found = await findMods(session);
    const enabled = enabledMods(session.places, found);
    const off = homes
      .map(patchModFor)
      .find((id) => !enabled.includes(id) && found.some(({ manifest }) => manifest.id === id));
    if (off)
      throw new Refusal(
        `the patch goes into the mod ${off}, which is off; enable it or remove it, and price again`,
      );
    const summary = {
      changed: edits.changed.filter(isNew),
      followed: edits.followed.filter(isNew),
      files: writer.dueFiles(edits),
      patchMods: homes.map(patchModFor),
    };
    if (isPreview) return summary;
    try {
      await writer.write(edits);
      for (const home of homes)
        await writePatches(
          session,
          home,
          patches.filter((patch) => homeOf(patch) === home),
        );
    } finally {
      for (const file of summary.files) session.watcher.hear(file);
      if (homes.length > 0) session.watcher.invalidate();
    }
    for (const { key, cost } of patches) this.patched.add(`${key} ${cost}`);
    this.written = all;
    this.told = [...edits.changed, ...edits.followed];
    return summary;
  }
}
