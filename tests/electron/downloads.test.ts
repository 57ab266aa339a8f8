import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { folderWith } from '../support/folders';
import { launch } from './launch';

afterEach(() => vi.unstubAllGlobals());

/** The shell, with the page's own code for packing a mod on the other side of its bridge. */
async function withPage(options?) {
  const mods = folderWith({ 'fleet/mod.xml': '<mod id="fleet" name="Fleet" version="1.0.0"/>' });
  const app = await launch({ args: ['--mods', mods], ...options });
  vi.resetModules();
  vi.stubGlobal('desktop', app.desktop);
  vi.stubGlobal('fetch', app.request);
  vi.stubGlobal('requestAnimationFrame', setImmediate);
  vi.stubGlobal('document', { createElement: () => ({ click() {} }) });
  const { packToShare } = await import('../../renderer/features/mods/packing');
  const { download } = await import('../../renderer/services/files/download');
  const { useNotices } = await import('../../renderer/ui/notices');
  const { workshop } = await import('../../renderer/services/definitions/workshop');
  workshop.provide({ save: async () => undefined });
  const notices = [];
  useNotices.subscribe((state, before) =>
    notices.push(...state.notices.filter((notice) => !before.notices.includes(notice))),
  );
  const pack = () =>
    packToShare({ folder: join(mods, 'fleet'), manifest: { id: 'fleet', version: '1.0.0' } });
  return { ...app, pack, download, notices };
}

describe('a download', () => {
  test('is written where the user chooses, and the notice has the name that they gave it', async () => {
    const { pack, willChoose, documents, dialog, notices } = await withPage();
    willChoose(join(documents, 'to share'));
    await pack();
    expect(dialog.showSaveDialog.mock.lastCall[1]).toMatchObject({
      defaultPath: join(documents, 'fleet-1.0.0.zip'),
      filters: [{ extensions: ['zip'] }],
    });
    expect(readFileSync(join(documents, 'to share.zip'), 'latin1')).toMatch(/^PK.*mod\.xml/s);
    expect(notices).toMatchObject([
      { text: expect.stringMatching(/^Saved to share\.zip\. /), isError: false },
    ]);
  });

  test('that is cancelled leaves no file and no notice', async () => {
    const { pack, download, willChoose, documents, notices } = await withPage();
    willChoose(undefined);
    await pack();
    expect(notices).toEqual([]);
    expect(await download('report.md', 'text')).toBe('cancelled');
    expect(readdirSync(documents)).toEqual([]);
  });

  test.each([
    ['ENOSPC', 'the disk is full'],
    ['EROFS', 'the disk is read-only'],
  ])('that meets %s says why, and leaves the old file whole', async (code, reason) => {
    const folder = folderWith({ 'old.zip': 'old' });
    const file = join(folder, 'old.zip');
    const { pack, download, willChoose, notices } = await withPage({ badDisk: { folder, code } });
    willChoose(file);
    await pack();
    expect(notices).toMatchObject([{ text: `Cannot write ${file}: ${reason}`, isError: true }]);
    expect(await download('new.zip', 'new')).toBe('failed');
    expect(readdirSync(folder)).toEqual(['old.zip']);
    expect(readFileSync(file, 'utf8')).toBe('old');
  });

  test('gives the page no right to the file', async () => {
    const { download, willChoose, documents, read } = await withPage();
    willChoose(join(documents, 'copy.xml'));
    expect(await download('copy.xml', '<scenario/>')).toBe('written');
    expect((await read(join(documents, 'copy.xml'))).status).toBe(403);
  });
});

describe('a file dialog', () => {
  const starts = ({ dialog }) => dialog.showOpenDialog.mock.calls.map(([, { defaultPath }]) => defaultPath);

  test('starts in Documents, and then where the last choice was made, also in the next launch', async () => {
    const folder = folderWith({ 'a.xml': '' });
    const first = await launch();
    first.willChoose(join(folder, 'a.xml'));
    await first.desktop.chooseFileToOpen();
    first.willChoose(undefined);
    await first.desktop.chooseFileToOpen();
    await first.desktop.chooseFolder();
    expect(starts(first)).toEqual([first.documents, folder, folder]);

    const next = await launch({ home: first.home });
    next.willChoose(undefined);
    await next.desktop.chooseFileToSave('battle', 'b.battle');
    expect(next.dialog.showSaveDialog.mock.lastCall[1].defaultPath).toBe(join(folder, 'b.battle'));
    rmSync(folder, { recursive: true });
    await next.desktop.chooseFileToOpen();
    expect(starts(next)).toEqual([next.documents]);
  });

  test('works, and keeps its folder, while the profile is read-only', async () => {
    const [home, folder] = [folderWith(), folderWith({ 'a.xml': '' })];
    const app = await launch({ home, badDisk: { folder: home, code: 'EROFS' } });
    app.willChoose(join(folder, 'a.xml'));
    expect(await app.desktop.chooseFileToOpen()).toBe(join(folder, 'a.xml'));
    await app.desktop.chooseFileToOpen();
    expect(starts(app).at(-1)).toBe(folder);
  });
});
