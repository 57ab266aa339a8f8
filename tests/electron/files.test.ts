import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test, vi } from 'vitest';
import { folderWith } from '../support/folders';
import { isPrevented } from './double';
import { launch, openWindow, settle, startMain } from './launch';

const scenario = () => join(folderWith({ 'my battle.xml': 'text' }), 'my battle.xml');
const sessionOf = async ({ request }) => (await request('api/session')).json();

describe('dialogs', () => {
  test('a file that is chosen may be read, and its neighbour may not', async () => {
    const folder = folderWith({ 'a.xml': 'chosen', 'b.xml': 'private' });
    const { desktop, dialog, read } = await launch();
    dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [join(folder, 'a.xml')] });
    expect(await (await read(await desktop.chooseFileToOpen())).json()).toMatchObject({ text: 'chosen' });
    expect((await read(join(folder, 'b.xml'))).status).toBe(403);
  });

  test('cancelling chooses nothing', async () => {
    const { desktop, dialog, willPress } = await launch();
    dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] });
    dialog.showSaveDialog.mockResolvedValue({ canceled: true, filePath: '' });
    willPress('Cancel');
    expect(await desktop.chooseFileToOpen()).toBeUndefined();
    expect(await desktop.chooseFolder()).toBeUndefined();
    expect(await desktop.chooseFileToSave('scenario', 'a.xml')).toBeUndefined();
    expect(await desktop.askToSave('Ambush')).toBe('cancel');
  });

  test('saving starts in Documents, and adds the extension', async () => {
    const { desktop, dialog, documents, write } = await launch();
    dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: join(documents, 'day 1.5') });
    await write(await desktop.chooseFileToSave('battle', 'ambush.battle'), 'saved');
    expect(dialog.showSaveDialog.mock.lastCall[1].defaultPath).toBe(join(documents, 'ambush.battle'));
    expect(readFileSync(join(documents, 'day 1.5.battle'), 'utf8')).toBe('saved');
  });

  test('saving asks again when the added extension makes the name of another file', async () => {
    const file = scenario();
    const { desktop, dialog } = await launch();
    dialog.showSaveDialog
      .mockResolvedValueOnce({ canceled: false, filePath: file.replace(/\.xml$/, '') })
      .mockResolvedValueOnce({ canceled: true, filePath: '' });
    expect(await desktop.chooseFileToSave('scenario', 'a.xml')).toBeUndefined();
    expect(dialog.showSaveDialog.mock.lastCall[1].defaultPath).toBe(file);
  });
});

describe('the command line', () => {
  test.each([
    ['a relative path', false, (file) => relative('.', file)],
    ['a path, when packaged', true, (file) => file],
    ["a file manager's URL", true, (file) => pathToFileURL(file).href],
  ])('opens %s', async (_, isPackaged, spell) => {
    const [file, mods] = [scenario(), folderWith()];
    const args = ['--disable-gpu', '--mods', mods, spell(file)];
    const app = await launch({ args, isPackaged, resourcesPath: folderWith() });
    const session = await sessionOf(app);
    expect(session.startFile).toBe(file);
    expect(session.folders.at(-1).path).toBe(mods);
    expect((await app.read(file)).status).toBe(200);
  });

  test('a packaged app finds its mods among its resources', async () => {
    const resourcesPath = folderWith();
    const session = await sessionOf(await launch({ isPackaged: true, resourcesPath }));
    expect(session.folders).toContainEqual({ name: 'Shipped mods', path: join(resourcesPath, 'mods') });
    expect(session.startFile).toBeUndefined();
  });

  test('a file that macOS hands over during the launch is opened', async () => {
    const file = scenario();
    const main = startMain({ platform: 'darwin' });
    expect(isPrevented(main.app, 'open-file', file)).toBe(true);
    expect((await sessionOf(await openWindow(main))).startFile).toBe(file);
  });

  test('a second launch quits, and the first opens its file once the page listens', async () => {
    const [file, mods] = [scenario(), folderWith()];
    const first = await launch();
    first.window.state.minimized = true;
    const second = startMain({ args: [`--mods=${mods}`, file], home: first.home, isFirst: false });
    second.becomeReady();
    await settle();
    expect(second.app.quit).toHaveBeenCalledOnce();
    expect(second.windows).toEqual([]);
    expect(second.app.setPath).toHaveBeenCalledWith('userData', join(first.home, 'chromium'));
    expect(second.app.setPath).toHaveBeenCalledBefore(second.app.requestSingleInstanceLock);

    const [data] = second.app.requestSingleInstanceLock.mock.lastCall;
    first.app.emit('second-instance', {}, [], '/', JSON.parse(JSON.stringify(data)));
    expect(first.window.state).toMatchObject({ minimized: false, focused: true });
    const open = vi.fn();
    first.desktop.onOpenFile(open);
    first.desktop.ready();
    expect(open).toHaveBeenCalledExactlyOnceWith(file);
    expect((await first.read(file)).status).toBe(200);
    expect((await sessionOf(first)).folders.at(-1).path).toBe(mods);
  });
});
