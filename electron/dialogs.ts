import { existsSync } from 'node:fs';
import { extname, isAbsolute, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { FileKind, SaveChoice } from '../host/desktop-bridge';

const FILTERS = {
  scenario: { name: 'Scenarios', extensions: ['xml'] },
  battle: { name: 'Saved battles', extensions: ['battle'] },
  replay: { name: 'Replays', extensions: ['replay'] },
};

export async function chooseFileToOpen(window: BrowserWindow): Promise<string | undefined> {
  const both = { name: 'Scenarios, saved battles and replays', extensions: ['xml', 'battle', 'replay'] };
  const { filePaths } = await dialog.showOpenDialog(window, {
    properties: ['openFile'],
    filters: [both, ...Object.values(FILTERS)],
  });
  return filePaths.at(0);
}

export async function chooseFolder(window: BrowserWindow): Promise<string | undefined> {
  return (await dialog.showOpenDialog(window, { properties: ['openDirectory'] })).filePaths.at(0);
}

export async function chooseFileToSave(
  window: BrowserWindow,
  kind: FileKind,
  suggestion: string,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: isAbsolute(suggestion) ? suggestion : join(app.getPath('documents'), suggestion),
    filters: [FILTERS[kind]],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return undefined;
  const extension = `.${FILTERS[kind].extensions[0]}`;
  if (extname(filePath).toLowerCase() === extension) return filePath;
  // The dialog confirmed the name as typed. With the extension it may be another file, so it asks again.
  return existsSync(filePath + extension)
    ? chooseFileToSave(window, kind, filePath + extension)
    : filePath + extension;
}

export async function askToSave(window: BrowserWindow, name: string): Promise<SaveChoice> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: `Save the changes to “${name}”?`,
    detail: 'They are lost if you do not save them.',
    buttons: ['Save', "Don't save", 'Cancel'],
    defaultId: 0,
    cancelId: 2,
    noLink: true,
  });
  return (['save', 'discard', 'cancel'] as const)[response];
}

export async function askToReload(window: BrowserWindow, reason: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: `Sandtable's window has stopped (${reason}).`,
    detail:
      "If a copy of your scenario's unsaved changes was kept, it is offered when the window opens again.",
    buttons: ['Reopen', 'Quit'],
    defaultId: 0,
    cancelId: 1,
    noLink: true,
  });
  return response === 0;
}

export function failToStart(cause: unknown): void {
  dialog.showErrorBox('Sandtable could not start', String(cause));
  app.exit(1);
}
