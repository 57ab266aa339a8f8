import { existsSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import * as z from 'zod';
import type { Download, FileKind } from '../host/desktop-bridge';
import { readStored } from '../host/stored';
import { writeText } from '../host/text-files';

const FILTERS: Record<FileKind, FileFilter> = {
  scenario: { name: 'Scenarios', extensions: ['xml'] },
  battle: { name: 'Saved battles', extensions: ['battle'] },
  replay: { name: 'Replays', extensions: ['replay'] },
};

/** The system's file dialogs. Electron starts each in Downloads, so the folder of the last choice is kept in `store`. */
export class FileDialogs {
  private folder: string | undefined;

  constructor(
    private readonly window: BrowserWindow,
    private readonly store: string,
  ) {}

  async chooseFileToOpen(): Promise<string | undefined> {
    const all = { name: 'Scenarios, saved battles and replays', extensions: ['xml', 'battle', 'replay'] };
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.startFolder(),
      properties: ['openFile'],
      filters: [all, ...Object.values(FILTERS)],
    });
    return this.remember(filePaths.at(0));
  }

  async chooseFolder(): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.startFolder(),
      properties: ['openDirectory'],
    });
    return this.remember(filePaths.at(0));
  }

  chooseFileToSave(kind: FileKind, suggestion: string): Promise<string | undefined> {
    return this.choosePath(FILTERS[kind], suggestion);
  }

  /** Chromium's own downloads would not tell the page how they ended, nor anybody why they failed. */
  async download(name: string, bytes: Uint8Array): Promise<Download> {
    const extension = extname(name).slice(1);
    const filter = { name: `${extension.toUpperCase()} files`, extensions: [extension] };
    const path = await this.choosePath(filter, basename(name));
    if (!path) return { outcome: 'cancelled' };
    return writeText(path, bytes).then(
      () => ({ outcome: 'written', path }),
      (cause: unknown) => ({ outcome: 'failed', reason: (cause as Error).message }),
    );
  }

  private async choosePath(filter: FileFilter, suggestion: string): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: isAbsolute(suggestion) ? suggestion : join(this.startFolder(), suggestion),
      filters: [filter],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return undefined;
    const extension = `.${filter.extensions[0]}`;
    const path = extname(filePath).toLowerCase() === extension ? filePath : filePath + extension;
    // The dialog confirmed the name as typed. With the extension it may be another file, so it asks again.
    return path !== filePath && existsSync(path) ? this.choosePath(filter, path) : this.remember(path);
  }

  private startFolder(): string {
    this.folder ??= readStored(this.store, z.object({ folder: z.string() }))?.folder;
    return this.folder && existsSync(this.folder) ? this.folder : app.getPath('documents');
  }

  private async remember(chosen: string | undefined): Promise<string | undefined> {
    if (chosen === undefined) return undefined;
    this.folder = dirname(chosen);
    // A read-only profile must not keep a file from being opened or saved.
    await writeText(this.store, JSON.stringify({ folder: this.folder })).catch(() => undefined);
    return chosen;
  }
}
