import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folderWith } from '../support/folders';
import { isPrevented } from './double';
import { launch, ROOT, settle, startMain } from './launch';

describe('the window', () => {
  test('shows without waiting to be drawn, and again for a second launch', async () => {
    const { window, app } = await launch();
    expect(window.state.shown).toBe(true);
    window.state.shown = false;
    app.emit('second-instance', {}, [], '/', { mods: [] });
    expect(window.state).toMatchObject({ shown: true, focused: true });
  });

  test('that has no folder for its profile ends the app with the reason and the way out', () => {
    const { dialog, app, home } = startMain({ home: folderWith({ chromium: '' }) });
    expect(dialog.showErrorBox.mock.lastCall[1]).toContain(
      `cannot write ${join(home, 'chromium')}: a file is in the way. Set SANDTABLE_HOME`,
    );
    expect(app.exit).toHaveBeenCalledWith(1);
  });

  test('comes back where it was', async () => {
    const { window, home, app } = await launch();
    const bounds = { x: 40, y: 60, width: 1100, height: 700 };
    window.bounds = bounds;
    window.maximize();
    window.close();
    expect(app.quit).toHaveBeenCalledOnce();

    const again = (await launch({ home })).window;
    expect(again.bounds).toEqual(bounds);
    expect(again.state).toMatchObject({ shown: true, maximized: true });
  });

  test.each([
    ['on a display that is gone', '{"x":2500,"y":0,"width":1000,"height":700,"maximized":false}'],
    ['damaged', '{"x":'],
  ])('fits the main display when its saved place is %s', async (_, saved) => {
    const displays = [{ x: 0, y: 0, width: 1280, height: 720 }];
    const { window } = await launch({ home: folderWith({ 'window.json': saved }), displays });
    expect(window.bounds).toEqual(displays[0]);
  });

  test('that cannot be made ends the app with the reason', async () => {
    const { protocol, dialog, app, becomeReady } = startMain();
    protocol.handle.mockImplementation(() => {
      throw new Error('no scheme');
    });
    becomeReady();
    await settle();
    expect(dialog.showErrorBox).toHaveBeenCalledWith('Sandtable could not start', 'Error: no scheme');
    expect(app.exit).toHaveBeenCalledWith(1);
  });

  test('whose page cannot be loaded ends the app with the reason', async () => {
    const { dialog, app } = await launch({ loadFailure: new Error('ERR_FAILED') });
    expect(dialog.showErrorBox).toHaveBeenCalledWith('Sandtable could not start', 'Error: ERR_FAILED');
    expect(app.exit).toHaveBeenCalledWith(1);
  });

  test.each([
    ['Reopen', 2, 0],
    ['Quit', 1, 1],
  ])('whose page has crashed says why, and obeys %s', async (button, loads, quits) => {
    const { window, dialog, app, willPress } = await launch();
    willPress(button);
    window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
    await settle();
    expect(dialog.showMessageBox.mock.lastCall[1].message).toContain('(oom)');
    expect(window.loadURL).toHaveBeenCalledTimes(loads);
    expect(app.quit).toHaveBeenCalledTimes(quits);
  });

  test('keeps a file that is opened after a crash until the new page listens', async () => {
    const file = join(folderWith({ 'a.xml': '' }), 'a.xml');
    const { window, app, desktop, willPress } = await launch();
    const open = vi.fn();
    desktop.onOpenFile(open);
    desktop.ready();
    willPress('Reopen');
    window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
    app.emit('open-file', { preventDefault() {} }, file);
    expect(open).not.toHaveBeenCalled();
    desktop.ready();
    expect(open).toHaveBeenCalledExactlyOnceWith(file);
  });
});

describe('the system is told', () => {
  test.each([
    ['linux', true, true],
    ['win32', false, true],
    ['win32', true, false],
  ])('the icon on %s (packaged: %s) unless the executable holds it', async (platform, isPackaged, isSet) => {
    const { window } = await launch({ platform, isPackaged, resourcesPath: ROOT });
    expect(existsSync(window.options.icon ?? '')).toBe(isSet);
  });

  test("the dock's icon on macOS, when the runtime is Electron's own", async () => {
    const { app } = await launch({ platform: 'darwin' });
    expect(existsSync(app.dock.setIcon.mock.lastCall[0])).toBe(true);
  });

  test("the installer's id on Windows", async () => {
    const [, id] = /^appId: (.*)/.exec(readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8'));
    expect((await launch({ platform: 'win32' })).app.setAppUserModelId).toHaveBeenCalledWith(id);
  });

  test('what to show under About', async () => {
    expect((await launch()).app.setAboutPanelOptions).toHaveBeenCalledWith(
      expect.objectContaining({ applicationName: 'Sandtable', applicationVersion: '1.2.3' }),
    );
  });
});

describe('closing with unsaved changes', () => {
  async function closeAndPress(button: string) {
    const app = await launch();
    const save = vi.fn();
    app.desktop.onSaveBeforeClose(save);
    app.desktop.setUnsaved('Ambush');
    app.willPress(button);
    app.window.close();
    app.window.close();
    await settle();
    expect(app.dialog.showMessageBox).toHaveBeenCalledExactlyOnceWith(
      app.window,
      expect.objectContaining({ message: expect.stringContaining('Ambush') }),
    );
    return { ...app, save };
  }

  test.each([
    ['Cancel', false],
    ["Don't save", true],
  ])('asks once, and obeys %s', async (button, closed) => {
    const { window, save } = await closeAndPress(button);
    expect(window.state.closed).toBe(closed);
    expect(save).not.toHaveBeenCalled();
  });

  test.each([
    ["Don't save", 0],
    ['Cancel', 1],
  ])('after %s, leaves %i copies to recover', async (button, left) => {
    const app = await launch();
    await app.send('PUT', `autosaves/${crypto.randomUUID()}`, { title: 'Ambush', text: '<scenario/>' });
    app.desktop.setUnsaved('Ambush');
    app.willPress(button);
    app.window.close();
    await settle();
    expect(await (await app.request('api/autosaves')).json()).toHaveLength(left);
  });

  test('tells the page before it asks, so that a battle can wait', async () => {
    const { window, desktop, dialog, willPress } = await launch();
    const pause = vi.fn();
    desktop.onAskingToClose(pause);
    desktop.setUnsaved('Ambush');
    willPress('Cancel');
    window.close();
    expect(pause).toHaveBeenCalledBefore(dialog.showMessageBox);
  });

  test('waits until the page has saved', async () => {
    const { window, save, desktop } = await closeAndPress('Save');
    expect(save).toHaveBeenCalledExactlyOnceWith();
    desktop.finishClosing(false);
    expect(window.state.closed).toBe(false);
    desktop.finishClosing(true);
    expect(window.state.closed).toBe(true);
  });

  test.each([
    ['ENOSPC', 'the disk is full'],
    ['EROFS', 'the disk is read-only'],
  ])(
    'stays open when the save meets %s, with the old file whole, and can be closed still',
    async (code, reason) => {
      const folder = folderWith({ 'a.xml': 'old' });
      const file = join(folder, 'a.xml');
      const { window, desktop, write, willPress } = await launch({ args: [file], badDisk: { folder, code } });
      const saved = new Promise((resolve) => desktop.onSaveBeforeClose(() => resolve(write(file, 'new'))));
      desktop.setUnsaved('Ambush');
      willPress('Save');
      window.close();
      const answer = await saved;
      desktop.finishClosing(answer.ok);
      expect(await answer.text()).toContain(reason);
      expect([window.state.closed, readFileSync(file, 'utf8')]).toEqual([false, 'old']);
      willPress("Don't save");
      window.close();
      await settle();
      expect(window.state.closed).toBe(true);
    },
  );

  test('holds up a shutdown of Windows, and asks', async () => {
    const { window, desktop, willPress } = await launch({ platform: 'win32' });
    expect(isPrevented(window, 'query-session-end')).toBe(false);
    desktop.setUnsaved('Ambush');
    willPress("Don't save");
    expect(isPrevented(window, 'query-session-end')).toBe(true);
    await settle();
    expect(window.state.closed).toBe(true);
  });

  test('does not ask after a save, and marks the title bar on macOS', async () => {
    const { window, desktop } = await launch({ platform: 'darwin' });
    desktop.setUnsaved('Ambush');
    desktop.setUnsaved(undefined);
    window.close();
    expect(window.state.closed).toBe(true);
    expect(window.setDocumentEdited.mock.calls).toEqual([[true], [false]]);
  });

  test('does not wait for a page that has crashed', async () => {
    const { window, desktop, willPress } = await launch();
    desktop.setUnsaved('Ambush');
    willPress('Quit');
    window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
    window.close();
    expect(window.state.closed).toBe(true);
  });
});

describe('the menu', () => {
  const commands = [
    { id: 'open', label: 'Open', menu: 'File', group: 0, accelerator: 'CmdOrCtrl+O', enabled: true },
    { id: 'save', label: 'Save', menu: 'File', group: 1, enabled: false },
  ];
  const names = (items) => items.map((item) => item.label ?? item.role ?? item.type);

  test("shows the page's commands in their groups, and runs them", async () => {
    const { desktop, menu } = await launch();
    const run = vi.fn();
    desktop.onCommand(run);
    desktop.setMenu(commands);
    const file = menu('&File');
    expect(names(file)).toEqual(['Open', 'Open recent', 'separator', 'Save', 'separator', 'quit']);
    expect(file[0]).toMatchObject({ accelerator: 'CmdOrCtrl+O', registerAccelerator: false });
    expect(file[3].enabled).toBe(false);
    file[0].click();
    expect(run).toHaveBeenCalledExactlyOnceWith('open');
  });

  test('runs nothing behind a native dialog on macOS', async () => {
    const { desktop, window, chooseInMenu } = await launch({ platform: 'darwin' });
    const run = vi.fn();
    desktop.onCommand(run);
    window.emit('sheet-begin');
    desktop.setMenu(commands);
    chooseInMenu('open');
    expect(run).not.toHaveBeenCalled();
    window.emit('sheet-end');
    chooseInMenu('open');
    expect(run).toHaveBeenCalledOnce();
  });

  test('has the app, window and help menus on macOS', async () => {
    const { menu } = await launch({ platform: 'darwin' });
    expect(names(menu())).toEqual(['appMenu', '&File', '&Edit', '&View', '&Battle', 'windowMenu', '&Help']);
  });

  test('offers recent files in the next launch, until they are cleared', async () => {
    const file = join(folderWith({ 'R&D.xml': 'text' }), 'R&D.xml');
    const first = await launch({ args: [file] });
    await first.read(file);
    expect(first.app.addRecentDocument).toHaveBeenCalledWith(file);
    expect(first.menu('&File')[0]).toMatchObject({ label: 'Open recent', enabled: true });

    const { desktop, menu, read, app } = await launch({ home: first.home });
    const open = vi.fn();
    desktop.onOpenFile(open);
    desktop.ready();
    const recent = menu('&File', 'Open recent');
    expect(recent[0].label).toMatch(/R&&D\.xml$/);
    recent[0].click();
    expect(open).toHaveBeenCalledExactlyOnceWith(file);
    expect((await read(file)).status).toBe(200);

    recent.at(-1).click();
    await vi.waitUntil(() => app.clearRecentDocuments.mock.calls.length > 0, { timeout: 60_000 });
    expect(menu('&File')[0]).toMatchObject({ label: 'Open recent', enabled: false });
  });
});

test("Paste in the page's own menus has the system paste", async () => {
  const { window, desktop } = await launch();
  desktop.paste();
  expect(window.webContents.paste).toHaveBeenCalledOnce();
});
