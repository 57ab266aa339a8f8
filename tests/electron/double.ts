// The part of Electron that the shell uses. Its signatures are checked against electron.d.ts, and it
// throws where Electron's documentation says that a call comes too early or too late.
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import type * as Electron from 'electron';
import { vi } from 'vitest';

/** Emits an event that a listener may cancel, and returns whether one did. */
export function isPrevented(emitter: EventEmitter, name: string, ...args: unknown[]): boolean {
  const preventDefault = vi.fn();
  emitter.emit(name, { preventDefault }, ...args);
  return preventDefault.mock.calls.length > 0;
}

export interface Machine {
  appPath: string;
  documents: string;
  isPackaged: boolean;
  /** False when another instance holds the lock. */
  isFirst: boolean;
  displays: Electron.Rectangle[];
  platform: NodeJS.Platform;
  args: string[];
  /** Why the page cannot be loaded. */
  loadFailure?: Error;
}

export function electronDouble(machine: Machine) {
  let isReady = false;
  let resolveReady: () => void;
  const ready = new Promise<void>((resolve) => (resolveReady = resolve));
  const only = (when: 'before' | 'after') => (): void => {
    if (isReady !== (when === 'after')) throw new Error(`This can be called only ${when} the app is ready.`);
  };

  const app = Object.assign(new EventEmitter(), {
    isPackaged: machine.isPackaged,
    getAppPath: () => machine.appPath,
    getVersion: () => '1.2.3',
    commandLine: { hasSwitch: (name) => machine.args.includes(`--${name}`) } as Electron.CommandLine,
    setAboutPanelOptions: vi.fn<Electron.App['setAboutPanelOptions']>(),
    ...(machine.platform === 'win32' && { setAppUserModelId: vi.fn<Electron.App['setAppUserModelId']>() }),
    ...(machine.platform === 'darwin' && {
      dock: { setIcon: vi.fn() } as Partial<Electron.Dock> as Electron.Dock,
    }),
    getPath: () => machine.documents,
    setPath: vi.fn<Electron.App['setPath']>((_, path) => {
      only('before')();
      if (!existsSync(path)) throw new Error('The folder must exist.');
    }),
    requestSingleInstanceLock: vi.fn<Electron.App['requestSingleInstanceLock']>(() => machine.isFirst),
    enableSandbox: vi.fn(only('before')),
    whenReady: () => ready,
    addRecentDocument: vi.fn<Electron.App['addRecentDocument']>(),
    clearRecentDocuments: vi.fn<Electron.App['clearRecentDocuments']>(),
    quit: vi.fn<Electron.App['quit']>(),
    exit: vi.fn<Electron.App['exit']>(),
  } satisfies Partial<Electron.App>);

  const toPage = new EventEmitter();
  const webContents = Object.assign(new EventEmitter(), {
    send: (channel, ...args: unknown[]) => void toPage.emit(channel, { sender: ipcRenderer }, ...args),
    paste: vi.fn<Electron.WebContents['paste']>(),
    setWindowOpenHandler: vi.fn<Electron.WebContents['setWindowOpenHandler']>(),
  } satisfies Partial<Electron.WebContents>);
  /** Who the page's messages come from. */
  const origin = { sender: webContents, senderFrame: { parent: null, url: '' } };

  const windows: BrowserWindow[] = [];
  class BrowserWindow extends EventEmitter {
    readonly webContents = webContents;
    readonly state = { shown: false, focused: false, minimized: false, maximized: false, closed: false };
    bounds: Electron.Rectangle;

    constructor(readonly options: Electron.BrowserWindowConstructorOptions) {
      super();
      only('after')();
      const { x = 0, y = 0, width = 800, height = 600 } = options;
      this.bounds = { x, y, width, height };
      this.state.shown = options.show ?? true;
      windows.push(this);
      app.emit('web-contents-created', {}, webContents);
    }

    loadURL: Electron.BrowserWindow['loadURL'] = vi.fn(async (url: string) => {
      if (machine.loadFailure) throw machine.loadFailure;
      origin.senderFrame.url = url;
    });
    isDestroyed: Electron.BrowserWindow['isDestroyed'] = () => this.state.closed;
    show: Electron.BrowserWindow['show'] = () => (this.state.shown = true);
    /** A hidden window takes no focus. Nor is it sure of `ready-to-show`, which the double never sends. */
    focus: Electron.BrowserWindow['focus'] = () => (this.state.focused = this.state.shown);
    maximize: Electron.BrowserWindow['maximize'] = () => (this.state.shown = this.state.maximized = true);
    restore: Electron.BrowserWindow['restore'] = () => (this.state.minimized = false);
    isMaximized: Electron.BrowserWindow['isMaximized'] = () => this.state.maximized;
    isMinimized: Electron.BrowserWindow['isMinimized'] = () => this.state.minimized;
    getNormalBounds: Electron.BrowserWindow['getNormalBounds'] = () => this.bounds;
    setDocumentEdited = vi.fn<Electron.BrowserWindow['setDocumentEdited']>();
    close: Electron.BrowserWindow['close'] = () => {
      if (isPrevented(this, 'close')) return;
      this.state.closed = true;
      app.emit('window-all-closed');
    };
  }

  type Handler = (event: unknown, ...args: unknown[]) => unknown;
  const handlers = new Map<string, Handler>();
  const ipcMain = Object.assign(new EventEmitter(), {
    handle: (channel, handler) => void handlers.set(channel, handler as Handler),
  } satisfies Partial<Electron.IpcMain>);
  const ipcRenderer: EventEmitter = Object.assign(toPage, {
    send: (channel, ...args: unknown[]) => void ipcMain.emit(channel, origin, ...structuredClone(args)),
    invoke: async (channel, ...args: unknown[]) => handlers.get(channel)!(origin, ...structuredClone(args)),
  } satisfies Partial<Electron.IpcRenderer>);

  const displays = (): Electron.Display[] => {
    only('after')();
    return machine.displays.map((workArea) => ({ workArea }) as Electron.Display);
  };
  const defaultSession = {
    setPermissionRequestHandler: vi.fn<Electron.Session['setPermissionRequestHandler']>(only('after')),
    setPermissionCheckHandler: vi.fn<Electron.Session['setPermissionCheckHandler']>(only('after')),
    setSpellCheckerEnabled: vi.fn<Electron.Session['setSpellCheckerEnabled']>(only('after')),
    setSpellCheckerLanguages: vi.fn<Electron.Session['setSpellCheckerLanguages']>(only('after')),
  } satisfies Partial<Electron.Session>;
  type Dialog<Options, Answer> = (window: Electron.BaseWindow, options: Options) => Promise<Answer>;

  const electron = {
    app,
    BrowserWindow,
    ipcMain,
    ipcRenderer,
    session: { defaultSession },
    shell: {
      openPath: vi.fn<Electron.Shell['openPath']>(async () => ''),
      showItemInFolder: vi.fn<Electron.Shell['showItemInFolder']>(),
    } satisfies Partial<Electron.Shell>,
    nativeTheme: { themeSource: 'system' } satisfies Partial<Electron.NativeTheme>,
    contextBridge: {
      exposeInMainWorld: vi.fn<Electron.ContextBridge['exposeInMainWorld']>(),
    } satisfies Partial<Electron.ContextBridge>,
    screen: {
      getAllDisplays: displays,
      getPrimaryDisplay: () => displays()[0],
    } satisfies Partial<Electron.Screen>,
    protocol: {
      registerSchemesAsPrivileged: vi.fn<Electron.Protocol['registerSchemesAsPrivileged']>(only('before')),
      handle: vi.fn<Electron.Protocol['handle']>(only('after')),
    } satisfies Partial<Electron.Protocol>,
    Menu: {
      buildFromTemplate: (items) => ({ items }) as Electron.Menu,
      setApplicationMenu: vi.fn<typeof Electron.Menu.setApplicationMenu>(only('after')),
    } satisfies Partial<typeof Electron.Menu>,
    dialog: {
      showOpenDialog: vi.fn<Dialog<Electron.OpenDialogOptions, Electron.OpenDialogReturnValue>>(),
      showSaveDialog: vi.fn<Dialog<Electron.SaveDialogOptions, Electron.SaveDialogReturnValue>>(),
      showMessageBox: vi.fn<Dialog<Electron.MessageBoxOptions, Electron.MessageBoxReturnValue>>(),
      showErrorBox: vi.fn<Electron.Dialog['showErrorBox']>(),
    } satisfies Partial<Record<keyof Electron.Dialog, unknown>>,
  };

  const becomeReady = (): void => {
    isReady = true;
    resolveReady();
  };
  return { electron, windows, origin, becomeReady };
}
