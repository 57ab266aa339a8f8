import type { BrowserWindow, Event } from 'electron';
import { CHANNEL } from './channels';
import { showSavePrompt } from './dialogs';

/** Keeps a window with unsaved changes open until the user has said what should become of them. */
export class CloseGuard {
  private unsaved: string | undefined;
  private asking = false;

  /** `onSettled` is called when the work has been saved or given up, just before the window closes. */
  constructor(
    private readonly window: BrowserWindow,
    private readonly onSettled: () => void,
  ) {
    const hold = (event: Event): void => {
      if (this.unsaved === undefined) return;
      event.preventDefault();
      if (!this.asking) void this.ask(this.unsaved);
    };
    window.on('close', hold);
    // Windows closes no window when it shuts down or logs the user off.
    window.on('query-session-end', hold);
    // A page that has crashed cannot save, and must not hold the window open.
    window.webContents.on('render-process-gone', () => this.setUnsaved(undefined));
  }

  setUnsaved(name: string | undefined): void {
    this.unsaved = name;
    if (process.platform === 'darwin') this.window.setDocumentEdited(name !== undefined);
  }

  close(): void {
    this.unsaved = undefined;
    this.onSettled();
    this.window.close();
  }

  private async ask(name: string): Promise<void> {
    this.asking = true;
    this.window.webContents.send(CHANNEL.askingToClose);
    const choice = await showSavePrompt(this.window, name);
    this.asking = false;
    if (choice === 'discard') this.close();
    if (choice === 'save') this.window.webContents.send(CHANNEL.saveBeforeClose);
  }
}
