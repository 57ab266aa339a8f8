import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folderWith } from '../support/folders';
import { isPrevented } from './double';
import { launch } from './launch';

test('the page is isolated and sandboxed, and its scheme has no more privileges than it needs', async () => {
  const { app, window, protocol } = await launch();
  expect(app.enableSandbox).toHaveBeenCalledOnce();
  expect(window.options.webPreferences).toEqual({
    preload: expect.stringMatching(/preload\.cjs$/),
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
    spellcheck: false,
  });
  expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledExactlyOnceWith([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  expect(protocol.handle).toHaveBeenCalledExactlyOnceWith('app', expect.any(Function));
});

test('the page cannot navigate, open a window, attach a webview or get a permission', async () => {
  const { window, session } = await launch();
  const { webContents } = window;
  expect(isPrevented(webContents, 'will-navigate')).toBe(true);
  expect(isPrevented(webContents, 'will-attach-webview')).toBe(true);
  expect(webContents.setWindowOpenHandler.mock.lastCall[0]({})).toEqual({ action: 'deny' });
  const { setPermissionCheckHandler, setPermissionRequestHandler } = session.defaultSession;
  expect(setPermissionCheckHandler.mock.lastCall[0](webContents, 'media')).toBe(false);
  const grant = vi.fn();
  setPermissionRequestHandler.mock.lastCall[0](webContents, 'media', grant);
  expect(grant).toHaveBeenCalledExactlyOnceWith(false);
});

test('the sandbox is not insisted on when the launch has gone without it', async () => {
  expect((await launch({ args: ['--no-sandbox'] })).app.enableSandbox).not.toHaveBeenCalled();
});

test('no dictionary is fetched', async () => {
  const { defaultSession } = (await launch()).session;
  expect(defaultSession.setSpellCheckerEnabled).toHaveBeenCalledWith(false);
  expect(defaultSession.setSpellCheckerLanguages).toHaveBeenCalledWith([]);
});

test.each([
  ['linux', 'openPath', 'showItemInFolder'],
  ['darwin', 'showItemInFolder', 'openPath'],
])('on %s, a mod in a folder named like an application is shown by %s', async (platform, used, unused) => {
  const mods = folderWith({ 'fleet.app/mod.xml': '<mod id="fleet" name="Fleet" version="1.0.0"/>' });
  const { send, shell } = await launch({ platform, args: ['--mods', mods] });
  expect((await send('POST', 'mods/reveal', { id: 'fleet' })).status).toBe(200);
  expect(shell[used]).toHaveBeenCalledExactlyOnceWith(join(mods, 'fleet.app'));
  expect(shell[unused]).not.toHaveBeenCalled();
});

test('app:// serves the page and its script under a strict content security policy', async () => {
  const { request, origin } = await launch();
  const page = await request(origin.senderFrame.url);
  const policy = page.headers.get('content-security-policy').split('; ');
  expect(policy).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "connect-src 'self'"]),
  );
  const script = await request(/<script[^>]* src="(.*?)"/.exec(await page.text())[1]);
  expect(script.status).toBe(200);
  expect(script.headers.get('content-type')).toMatch(/^text\/javascript/);
  expect((await request('assets/..%2F..%2Felectron%2Fmain.cjs')).status).toBe(404);
});

test('app:// refuses a file that the user has not chosen', async () => {
  const file = join(folderWith({ 'a.xml': 'private' }), 'a.xml');
  const { read, write } = await launch();
  expect((await read(file)).status).toBe(403);
  expect((await write(file, 'x')).status).toBe(403);
});

describe('IPC', () => {
  const url = 'app://sandtable/';
  test.each([
    ['another window', { sender: {} }],
    ['a frame that is gone', { senderFrame: null }],
    ['a subframe', { senderFrame: { parent: {}, url } }],
    ['another host', { senderFrame: { parent: null, url: 'app://sandtable.test/' } }],
    ['another scheme', { senderFrame: { parent: null, url: 'file:///index.html' } }],
  ])('from %s is refused', async (_, stranger) => {
    const { desktop, origin, window } = await launch();
    desktop.setUnsaved('Ambush');
    Object.assign(origin, stranger);
    for (const ask of ['chooseFileToOpen', 'chooseFileToSave', 'chooseFolder', 'askToSave'])
      await expect(desktop[ask]('scenario', 'a.xml')).rejects.toThrow('may not use the desktop');
    desktop.finishClosing(true);
    expect(window.state.closed).toBe(false);
  });

  test('of the wrong shape is refused', async () => {
    const { desktop, dialog, menu } = await launch();
    await expect(desktop.chooseFileToSave('program', 'a.exe')).rejects.toThrow();
    expect(dialog.showSaveDialog).not.toHaveBeenCalled();
    desktop.setMenu([{ id: 'play', menu: 'Battle', role: 'toggleDevTools' }]);
    expect(menu('&Battle')).toEqual([]);
  });
});
