import { app, dialog, type BrowserWindow } from 'electron';
import type { SaveChoice } from '../host/desktop-bridge';

export async function showSavePrompt(window: BrowserWindow, name: string): Promise<SaveChoice> {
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
