/** Writing fair costs into the files of the mods that they were found with. */
import { existsSync } from 'node:fs';
import { Linker } from '../../core/content/link';
import { parseModFile } from '../../core/content/mod-file';
import {
  costEditsFor,
  patchText,
  withPatches,
  type CostEdits,
  type CostPatch,
} from '../../core/lab/pricing/cost-edits';
import { madeUpMod, type Loaded } from '../mods/library';
import { Refusal } from '../refusal';
import { readBytes, readText, stampOf, writeChecked, writeUnlessChanged } from '../text-files';
import { encodedLike } from '../workshop/encoding';

/** No folder can hold a mod with this id. */
const PATCHES = '(prices)';

export class CostWriter {
  /** As the battles were played with them, and with all that was written since. */
  private mods: Loaded['mods'];
  /** The patches that were written since, whose mods may not be among those. */
  private readonly patches: CostPatch[] = [];
  private readonly linker = new Linker();

  constructor(
    private readonly loaded: Loaded,
    private readonly isEditable: (location: string) => boolean,
  ) {
    this.mods = loaded.mods;
  }

  private modsWith(texts: ReadonlyMap<string, string>): Loaded['mods'] {
    return this.mods.map((mod) => ({
      ...mod,
      files: mod.files.map((each) => {
        const text = texts.get(each.file);
        return text === undefined ? each : parseModFile(each.file, text);
      }),
    }));
  }

  /** What it takes to give ships and fits some costs, by key. Throws if a file that it would change has changed. */
  editsFor(costs: ReadonlyMap<string, number>, isPatching: boolean): CostEdits {
    const { active, mods: found } = this.loaded.catalog;
    const edits = costEditsFor(costs, {
      isEditable: (id) =>
        this.mods.some(({ manifest, location }) => manifest.id === id && this.isEditable(location)),
      link: (texts, patches) => {
        const text = patchText([...this.patches, ...(isPatching ? patches : [])]);
        const last = madeUpMod(PATCHES, PATCHES, active, [parseModFile(`${PATCHES}/patch.xml`, text)]);
        return this.linker.link([...this.modsWith(texts), last], [...found, last]);
      },
    });
    for (const file of edits.texts.keys()) this.bytesOf(file);
    return edits;
  }

  private bytesOf(file: string): Buffer {
    const known = this.mods.flatMap(({ files }) => files).find((each) => each.file === file);
    const bytes = existsSync(file) && readBytes(file);
    if (known && bytes && bytes.equals(encodedLike(bytes, known.text))) return bytes;
    throw new Refusal(
      `${file} has changed since the battles were played; price again, or type the costs in`,
      'conflict',
    );
  }

  async write({ texts }: CostEdits): Promise<void> {
    for (const [file, text] of texts) {
      await writeChecked(file, encodedLike(this.bytesOf(file), text), () => this.bytesOf(file));
      this.mods = this.modsWith(new Map([[file, text]]));
    }
  }

  /** Adds patches to a file, which need not be there. */
  async writePatches(file: string, patches: readonly CostPatch[]): Promise<void> {
    const stamp = stampOf(file);
    const text = stamp ? withPatches(file, readText(file), patches) : patchText(patches);
    await writeUnlessChanged(file, stamp ? encodedLike(readBytes(file), text) : text, stamp);
    this.mods = this.modsWith(new Map([[file, text]]));
    this.patches.push(...patches);
  }
}
