import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { realPath } from './folders';
import { readStored } from './stored';
import { writeText } from './text-files';

const MOST = 10;

/** The scenarios and battles that were last opened or saved, newest first. */
export class RecentFiles {
  onChange?: (added?: string) => void;
  private readonly store: string;

  constructor(userData: string) {
    this.store = join(userData, 'recent.json');
  }

  /** A file that has since become a link is dropped: the user never chose what it leads to. */
  list(): string[] {
    return (readStored(this.store, z.array(z.string())) ?? []).filter(
      (file) => existsSync(file) && realPath(file) === file,
    );
  }

  async add(file: string): Promise<void> {
    await this.write([...new Set([file, ...this.list()])].slice(0, MOST));
    this.onChange?.(file);
  }

  async clear(): Promise<void> {
    await this.write([]);
    this.onChange?.();
  }

  /** A list that cannot be kept must not make the opening or saving of a document fail. */
  private async write(files: string[]): Promise<void> {
    await writeText(this.store, JSON.stringify(files)).catch(() => undefined);
  }
}
