// The page's side of the desktop app, with a stand-in for the bridge. tests/electron has the shell's side.
import { join } from 'node:path';
import { expect, test, type App } from './app';
import { DUEL } from './drill';

const { soft } = expect;

test.use({ files: { 'duel.xml': DUEL } });

async function openOnDesktop(app: App, file: string) {
  await app.page.addInitScript(() => {
    window.heard = {};
    // It keeps the last argument of each call.
    window.desktop = new Proxy({}, { get: (_, name) => (argument) => void (heard[name] = argument) });
  });
  await app.page.reload();
  await app.page.waitForFunction(() => 'ready' in heard);
  await app.page.evaluate((path) => heard.onOpenFile(path), join(app.workspace, file));
}

test('the native menu, keys and a gamepad do not reach the screen behind a dialog', async ({ app, page }) => {
  const choose = (id: string) => page.evaluate((each) => heard.onCommand(each), id);
  const enabled = () => page.evaluate(() => heard.setMenu.filter((item) => item.enabled).map(({ id }) => id));
  const dialog = page.getByRole('dialog');
  await openOnDesktop(app, 'duel.xml');
  await app.selectHero();
  await choose('turn-right');
  await expect(app.field('heading')).toHaveValue('15');

  await choose('help');
  await dialog.getByRole('searchbox').pressSequentially('turrets');
  soft(await enabled()).toEqual(['undo', 'redo', 'select-all']);
  await choose('undo');
  await soft(dialog.getByRole('searchbox'), 'Undo is left to the text box').not.toHaveValue('turrets');
  await page.evaluate(() => document.activeElement.blur());
  for (const id of ['undo', 'turn-right', 'turn-right']) await choose(id);
  await page.keyboard.press('e');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await soft(app.field('heading')).toHaveValue('15');
  expect(await enabled()).toContain('turn-right');

  await choose('debug');
  await app.button('Turret').click();
  await expect(page.getByRole('region', { name: 'Your ship' })).toBeVisible();
  await choose('shortcuts');
  await dialog.waitFor();
  const readsPad = () =>
    page.evaluate(async () => {
      document.activeElement.blur();
      let isRead = false;
      navigator.getGamepads = () => ((isRead = true), []);
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      return isRead;
    });
  soft(await readsPad(), 'the gamepad under a dialog').toBe(false);
  await page.keyboard.press('Escape');
  await expect.poll(readsPad).toBe(true);
});

test('closing in mid-battle pauses it, and Save keeps it before the window goes', async ({ app, page }) => {
  await openOnDesktop(app, 'duel.xml');
  await app.tableShown();
  await page.evaluate(() => heard.onCommand('play'));
  await expect.poll(() => page.evaluate(() => heard.setUnsaved)).toBe('Duel');
  await page.evaluate(() => heard.onAskingToClose());
  await expect(app.button('Play')).toBeVisible();
  await page.evaluate(() => heard.onSaveBeforeClose());
  await expect.poll(() => page.evaluate(() => heard.finishClosing)).toBe(true);
  await page.evaluate(() => heard.onCommand('saved-battles'));
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText(['Duel']);
});
