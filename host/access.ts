import { isWithin, realPath } from './folders';
import { Refusal } from './refusal';

export const DOCUMENT_EXTENSION = /\.(xml|battle|replay)$/i;
export const BATTLE_EXTENSION = /\.(battle|replay)$/i;

/** What the window may read and write: documents in some folders, and the files that the user has named. */
export class Access {
  private readonly named = new Set<string>();

  /** `folders` gives real paths. It is asked each time, because mods come and go. */
  constructor(readonly folders: () => string[]) {}

  /** Call this only for a file that the user chose: on the command line, or in a native dialog. */
  allow(file: string): string {
    const real = realPath(file);
    this.named.add(real);
    return real;
  }

  covers(real: string): boolean {
    return this.folders().some((folder) => isWithin(folder, real));
  }

  /** Returns the real path of a folder that may be listed, or throws. */
  folder(path: string): string {
    const real = realPath(path);
    if (this.covers(real)) return real;
    throw new Refusal(`${path} is outside the workspace and the mod folders`, 'forbidden');
  }

  /** Returns the real path of a file that may be opened or saved, or throws. */
  file(path: string): string {
    const real = realPath(path);
    if (this.named.has(real)) return real;
    if (!DOCUMENT_EXTENSION.test(real))
      throw new Refusal(`${path} is not an .xml, .battle or .replay file`, 'forbidden');
    return this.folder(path);
  }
}
