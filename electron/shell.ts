import { join } from 'node:path';
import { app, BrowserWindow, ipcMain } from 'electron';
import * as z from 'zod';
import type { MenuCommand } from '../host/desktop-bridge';
import type { Session } from '../host/session';
import { APP_URL, CHANNEL } from './channels';
import { CloseGuard } from './close-guard';
import { askToReload, showSavePrompt, failToStart } from './dialogs';
import { FileDialogs } from './file-dialogs';
import { windowIcon } from './identity';
import { installMenu } from './menu';
import { isFromApp } from './security';
import { rememberWindowState, restoreWindowState } from './window-state';

const menuSchema = z.array(
  z.object({
    id: z.string(),
    label: z.string(),
    menu: z.enum(['File', 'Edit', 'View', 'Battle', 'Help']),
    group: z.number(),
    accelerator: z.string().optional(),
    enabled: z.boolean(),
  }),
);

function createWindow(stateFile: string): BrowserWindow {
  const { bounds, maximized } = restoreWindowState(stateFile);
  const icon = windowIcon();
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 960,
    minHeight: 600,
    show: false,
    ...(icon && { icon }),
    backgroundColor: '#0b1018',
    webPreferences: {
      preload: join(app.getAppPath(), 'dist', 'electron', 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  // Not on `ready-to-show`, which under Wayland may never come to a hidden window (electron/electron#48859).
  if (maximized) window.maximize();
  window.show();
  window.on('close', () => rememberWindowState(stateFile, window));
  return window;
}

/** The app's one window, with its menu and its side of the bridge. */
export class Shell {
  private readonly window: BrowserWindow;
  private commands: MenuCommand[] = [];
  private hasSheet = false;
  /** Files to open once the page listens for them. */
  private waiting: string[] | undefined = [];

  constructor(private readonly session: Session) {
    this.refreshMenu();
    this.window = createWindow(join(session.places.userData, 'window.json'));
    this.listen();
    // On macOS a native dialog is a sheet, above which the menu goes on working.
    this.window.on('sheet-begin', () => this.noteSheet(true));
    this.window.on('sheet-end', () => this.noteSheet(false));
    session.recent.onChange = (added) => {
      if (added) app.addRecentDocument(added);
      else app.clearRecentDocuments();
      this.refreshMenu();
    };
    this.window.webContents.on('render-process-gone', (_, { reason }) => {
      if (reason !== 'clean-exit') void this.recover(reason);
    });
    this.load();
  }

  bringToFront(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.show();
    this.window.focus();
  }

  /** Opens a file that the user chose outside the page. */
  open(file: string): void {
    if (this.waiting) this.waiting.push(file);
    else this.window.webContents.send(CHANNEL.openFile, this.session.access.allow(file));
  }

  /** A page that fails would leave an empty window, with no word of why. */
  private load(): void {
    this.window.loadURL(APP_URL).catch((cause: unknown) => {
      if (!this.window.isDestroyed()) failToStart(cause);
    });
  }

  private async recover(reason: string): Promise<void> {
    this.waiting ??= [];
    if (await askToReload(this.window, reason)) this.load();
    else app.quit();
  }

  private noteSheet(isOpen: boolean): void {
    this.hasSheet = isOpen;
    this.refreshMenu();
  }

  private refreshMenu(): void {
    installMenu({
      commands: this.hasSheet ? this.commands.map((each) => ({ ...each, enabled: false })) : this.commands,
      recent: this.hasSheet ? [] : this.session.recent.list(),
      run: (id) => this.window.webContents.send(CHANNEL.command, id),
      open: (file) => this.open(file),
      clearRecent: () => void this.session.recent.clear(),
    });
  }

  private listen(): void {
    const { window, session } = this;
    const contents = window.webContents;
    const guard = new CloseGuard(window, () => session.autosaves.abandon());
    const files = new FileDialogs(window, join(session.places.userData, 'dialogs.json'));
    const allowed = (file: string | undefined): string | undefined => file && session.access.allow(file);
    const answer = (channel: string, respond: (...args: unknown[]) => Promise<unknown>): void =>
      ipcMain.handle(channel, (event, ...args: unknown[]) => {
        if (!isFromApp(event, contents)) throw new Error('This page may not use the desktop.');
        return respond(...args);
      });
    const hear = <Message>(
      channel: string,
      schema: z.ZodType<Message>,
      react: (message: Message) => void,
    ): void =>
      void ipcMain.on(channel, (event, message: unknown) => {
        const parsed = schema.safeParse(message);
        if (isFromApp(event, contents) && parsed.success) react(parsed.data);
      });

    answer(CHANNEL.chooseFileToOpen, async () => allowed(await files.chooseFileToOpen()));
    answer(CHANNEL.chooseFileToSave, async (kind, suggestion) =>
      allowed(
        await files.chooseFileToSave(
          z.enum(['scenario', 'battle', 'replay']).parse(kind),
          z.string().parse(suggestion),
        ),
      ),
    );
    answer(CHANNEL.chooseFolder, () => files.chooseFolder());
    answer(CHANNEL.download, (name, bytes) =>
      files.download(z.string().parse(name), z.instanceof(Uint8Array).parse(bytes)),
    );
    answer(CHANNEL.askToSave, (name) => showSavePrompt(window, z.string().parse(name)));
    hear(CHANNEL.setMenu, menuSchema, (commands) => {
      this.commands = commands;
      this.refreshMenu();
    });
    hear(CHANNEL.paste, z.undefined(), () => window.webContents.paste());
    hear(CHANNEL.setUnsaved, z.string().optional(), (name) => guard.setUnsaved(name));
    hear(CHANNEL.finishClosing, z.boolean(), (saved) => {
      if (saved) guard.close();
    });
    hear(CHANNEL.ready, z.undefined(), () => {
      const last = this.waiting?.at(-1);
      this.waiting = undefined;
      if (last) this.open(last);
    });
  }
}
