import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import type { MenuItemConstructorOptions } from 'electron';
import type { DesktopBridge } from '../../host/desktop-bridge';
import { folderWith } from '../support/folders';
import { fsWith, type BadDisk } from './disk';
import { electronDouble, type Machine } from './double';

export const ROOT = join(import.meta.dirname, '../..');

// Each launch adds the exit handlers of a whole program.
process.setMaxListeners(0);

/** Lets the shell act on a promise that has been resolved, such as a dialog's answer. */
export const settle = () => setImmediate();

function runBundle(file: string, require: (name: string) => unknown, process: unknown): void {
  const names = ['require', 'process', 'exports', '__filename'];
  compileFunction(readFileSync(file, 'utf8'), names, { filename: file })(require, process, {}, file);
}

interface Options extends Partial<Machine> {
  home?: string;
  resourcesPath?: string;
  badDisk?: BadDisk;
  /** In place of Node's own. */
  modules?: Record<string, unknown>;
}

/** Runs the built main bundle up to the point where it waits for Electron to be ready. */
export function startMain({ args = [], home = folderWith(), platform = 'linux', ...options }: Options = {}) {
  const { appPath = ROOT, isPackaged = false, resourcesPath, badDisk, modules } = options;
  const documents = folderWith();
  const displays = [{ x: 0, y: 0, width: 1920, height: 1080 }];
  const double = electronDouble({
    appPath,
    args,
    platform,
    documents,
    isPackaged,
    isFirst: true,
    displays,
    ...options,
  });
  const ownProcess = {
    argv: ['electron', ...(isPackaged ? [] : [ROOT]), ...args],
    defaultApp: isPackaged ? undefined : true,
    env: { SANDTABLE_HOME: home },
    platform,
    resourcesPath,
  };
  const require = createRequire(join(appPath, 'package.json'));
  const doubles: Record<string, unknown> = {
    electron: double.electron,
    'node:fs/promises': badDisk && fsWith(badDisk),
    ...modules,
  };
  runBundle(
    join(appPath, JSON.parse(readFileSync(join(appPath, 'package.json'), 'utf8')).main),
    (name) => doubles[name] ?? require(name),
    Object.setPrototypeOf(ownProcess, process),
  );
  return { ...double, ...double.electron, home, documents };
}

/** Makes Electron ready, and runs the window's preload as a sandbox would: with nothing but its IPC. */
export async function openWindow(main: ReturnType<typeof startMain>) {
  const { contextBridge, ipcRenderer, protocol, Menu, dialog } = main;
  main.becomeReady();
  await settle();
  const [window] = main.windows;
  if (!window) throw new Error(dialog.showErrorBox.mock.lastCall?.join(': '));
  const sandboxed = (name: string) => {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}.`);
    return { contextBridge, ipcRenderer };
  };
  runBundle(window.options.webPreferences!.preload!, sandboxed, undefined);
  const desktop: DesktopBridge = Object.fromEntries(contextBridge.exposeInMainWorld.mock.calls).desktop;

  const request = async (path: string, init?: RequestInit) =>
    protocol.handle.mock.lastCall![1](new Request(new URL(path, 'app://sandtable/'), init));
  const send = (method: string, route: string, json: object) =>
    request(`api/${route}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(json),
    });
  return {
    ...main,
    window,
    desktop,
    request,
    read: (path: string) => request(`api/file?${new URLSearchParams({ path })}`),
    send,
    write: (path: string, text: string) => send('PUT', 'file', { path, text }),
    /** The items of the native menu, or of the submenu that the labels lead to. */
    menu: (...labels: string[]) =>
      labels.reduce(
        (items, label) => items.find((item) => item.label === label)!.submenu as MenuItemConstructorOptions[],
        Menu.setApplicationMenu.mock.lastCall![0]!.items as unknown as MenuItemConstructorOptions[],
      ),
    /** Chooses an item by its id, as a click or its keys on macOS would. A disabled one does nothing. */
    chooseInMenu(id: string) {
      const menus = Menu.setApplicationMenu.mock.lastCall![0]!
        .items as unknown as MenuItemConstructorOptions[];
      const items = menus.flatMap(({ submenu = [] }) => submenu as MenuItemConstructorOptions[]);
      const item = items.find((each) => each.id === id)!;
      if (item.enabled) (item.click as () => void)();
    },
    /** Answers the file dialogs from here on, or cancels them. */
    willChoose(path?: string) {
      const canceled = path === undefined;
      dialog.showOpenDialog.mockResolvedValue({ canceled, filePaths: canceled ? [] : [path] });
      dialog.showSaveDialog.mockResolvedValue({ canceled, filePath: path ?? '' });
    },
    /** Presses a button of the next message box. */
    willPress: (button: string) =>
      dialog.showMessageBox.mockImplementationOnce(async (_, { buttons }) => ({
        response: buttons!.indexOf(button),
        checkboxChecked: false,
      })),
  };
}

export const launch = (options?: Options) => openWindow(startMain(options));
