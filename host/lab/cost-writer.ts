/** Writing fair costs into the files of the mods that they were found with. */
import { existsSync } from 'node:fs';
import { Linker } from '../../core/content/link';
import { parseModFile } from '../../core/content/mod-file';
import { costEditsFor, type CostEdits } from '../../core/lab/pricing/cost-edits';
import { madeUpMod, type Loaded } from '../mods/library';
import { Refusal } from '../refusal';
import { readBytes, writeChecked } from '../text-files';
import { encodedLike } from '../workshop/encoding';

/** No folder can hold a mod with this id. */
const PATCHES = '(prices)';

export class CostWriter {
  /** The text that each file must still have: what the battles were played with, or what was written since. */
  private readonly expected: Map<string, string>;
  private readonly linker = new Linker();

  constructor(
    private readonly loaded: Loaded,
    private readonly isEditable: (location: string) => boolean,
  ) {
    this.expected = new Map(loaded.mods.flatMap(({ files }) => files.map(({ file, text }) => [file, text])));
  }

  /** What it takes to give ships and fits some costs, by key. Throws a BadStudy. */
  editsFor(costs: ReadonlyMap<string, number>, isPatching: boolean): CostEdits {
    const { mods, catalog } = this.loaded;
    return costEditsFor(costs, {
      isPatching,
      isEditable: (id) =>
        mods.some(({ manifest, location }) => manifest.id === id && this.isEditable(location)),
      link: (texts, patches) => {
        const edited = mods.map((mod) => ({
          ...mod,
          files: mod.files.map((each) =>
            texts.has(each.file) ? parseModFile(each.file, texts.get(each.file) as string) : each,
          ),
        }));
        const last = madeUpMod(PATCHES, PATCHES, catalog.active, [
          parseModFile(`${PATCHES}/patch.xml`, patches),
        ]);
        return this.linker.link([...edited, last], [...catalog.mods, last]);
      },
    });
  }

  /** The files that do not yet hold their new texts. Throws if any has changed. */
  dueFiles({ texts }: CostEdits): string[] {
    const files = [...texts.keys()].filter((file) => texts.get(file) !== this.expected.get(file));
    for (const file of files) this.bytesOf(file);
    return files;
  }

  private bytesOf(file: string): Buffer {
    const bytes = existsSync(file) && readBytes(file);
    if (bytes && bytes.equals(encodedLike(bytes, this.expected.get(file) ?? ''))) return bytes;
    throw new Refusal(
      `${file} has changed since the battles were played; price again, or type the costs in`,
      'conflict',
    );
  }

  /** Writes nothing if any of the files has changed. Returns those that it wrote. */
  async write(edits: CostEdits): Promise<string[]> {
    const files = this.dueFiles(edits);
    for (const file of files) {
      const text = edits.texts.get(file) as string;
      await writeChecked(file, encodedLike(this.bytesOf(file), text), () => this.bytesOf(file));
      this.expected.set(file, text);
    }
    return files;
  }
}
