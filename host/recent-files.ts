import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { realPath } from './folders';
import { readStored, updateStored } from './stored';

const MOST = 10;
const storedSchema = z.array(z.string());

/** The scenarios and battles that were last opened or saved, newest first. */
export class RecentFiles {
  onChange?: (added?: string) => void;
  private readonly store: string;

  constructor(userData: string) {
    this.store = join(userData, 'recent.json');
  }

  /** A file that has since become a link is dropped: the user never chose what it leads to. */
  list(): string[] {
    return (readStored(this.store, storedSchema) ?? []).filter(
      (file) => existsSync(file) && realPath(file) === file,
    );
  }

  /** A file that is away just now, as on a drive that is unplugged, keeps its place. */
  async add(file: string): Promise<void> {
    await this.update((files) => [file, ...files]);
    this.onChange?.(file);
  }

  /** Follows a file that has been moved. */
  async rename(from: string, to: string): Promise<void> {
    await this.update((files) => files.map((file) => (file === from ? to : file)));
    this.onChange?.();
  }

  async clear(): Promise<void> {
    await this.update(() => []);
    this.onChange?.();
  }

  /** A list that cannot be kept must not make the opening or saving of a document fail. */
  private async update(change: (files: string[]) => string[]): Promise<void> {
    await updateStored(this.store, storedSchema, (files = []) =>
      [...new Set(change(files))].slice(0, MOST),
    ).catch(() => undefined);
  }
}
