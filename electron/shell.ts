import { join } from 'node:path';
import { app, BrowserWindow, ipcMain } from 'electron';
import * as z from 'zod';
import type { MenuCommand } from '../host/desktop-bridge';
import type { Session } from '../host/session';
import { APP_URL, CHANNEL } from './channels';
import { CloseGuard } from './close-guard';
import { askToReload, askToSave, failToStart } from './dialogs';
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
  window.once('ready-to-show', () => {
    if (maximized) window.maximize();
    window.show();
  });
  window.on('close', () => rememberWindowState(stateFile, window));
  return window;
}

/** The app's one window, with its menu and its side of the bridge. */
export class Shell {
  private readonly window: BrowserWindow;
  private commands: MenuCommand[] = [];
  /** Files to open once the page listens for them. */
  private waiting: string[] | undefined = [];

  constructor(private readonly session: Session) {
    this.window = createWindow(join(session.places.userData, 'window.json'));
    this.listen();
    this.refreshMenu();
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
    this.window.focus();
  }

  /** Opens a file that the user chose outside the page. */
  open(file: string): void {
    if (this.waiting) this.waiting.push(file);
    else this.window.webContents.send(CHANNEL.openFile, this.session.access.allow(file));
  }

  /** The window is hidden until it is drawn, so a page that fails would leave an app that nobody can see or quit. */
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

  private refreshMenu(): void {
    installMenu({
      commands: this.commands,
      recent: this.session.recent.list(),
      run: (id) => this.window.webContents.send(CHANNEL.command, id),
      open: (file) => this.open(file),
      clearRecent: () => void this.session.recent.clear(),
    });
  }

  private listen(): void {
    const { window, session } = this;
    const contents = window.webContents;
    const guard = new CloseGuard(window, () => session.drafts.abandon());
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
    answer(CHANNEL.askToSave, (name) => askToSave(window, z.string().parse(name)));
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
