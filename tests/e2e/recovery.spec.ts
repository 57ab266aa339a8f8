import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { App, expect, test } from './app';
import { DUEL } from './drill';

test.use({ files: { 'duel.xml': DUEL } });

test('the work of two windows outlives a killed process, until it is saved or discarded', async ({
  app,
  page,
  context,
}) => {
  await app.open('duel.xml');
  await app.type('name', 'First');
  await expect.poll(() => app.autosaves()).toHaveLength(1);

  // It is not offered the autosave of a window that is still open, or its buttons would be covered.
  const other = new App(await context.newPage(), app.workspace);
  await other.page.goto(page.url());
  await other.newScenario();
  await other.type('name', 'Second');
  await expect.poll(() => app.autosaves()).toHaveLength(2);

  await app.kill();
  await other.page.close();
  page.on('dialog', (dialog) => void dialog.accept());
  await app.start();
  await expect(page.getByRole('dialog')).toContainText('Recover “Second”?');
  await app.button('Discard').click();
  await expect(page.getByRole('dialog')).toContainText('Recover “First”?');
  await app.button('Cancel').click();
  expect(app.autosaves()).toHaveLength(1);

  await page.reload();
  await app.button('Recover').click();
  await expect(app.title).toHaveText('First duel.xml · unsaved changes');
  expect(app.read('duel.xml')).toBe(DUEL);
  await app.button('Save').click();
  await expect(app.title).toHaveText('First duel.xml');
  expect(app.read('duel.xml')).toBe(DUEL.replace('Duel', 'First'));
  await expect.poll(() => app.autosaves()).toEqual([]);

  await app.type('name', 'Dropped');
  await expect.poll(() => app.autosaves()).toHaveLength(1);
  await app.button('New scenario').click();
  await app.button("Don't save").click();
  await expect.poll(() => app.autosaves()).toEqual([]);
});

test('recovered work does not overwrite a file that has changed since', async ({ app, page }) => {
  await app.open('duel.xml');
  await app.type('name', 'Mine');
  await expect.poll(() => app.autosaves()).toHaveLength(1);
  await app.kill();
  app.write({ 'duel.xml': DUEL.replace('Duel', 'Theirs') });
  page.on('dialog', (dialog) => void dialog.accept());
  await app.start();
  await app.button('Recover').click();
  await expect(page.getByText('duel.xml has changed on disk, and you have unsaved')).toBeVisible();
  await app.button('Save').click();
  await expect(app.button('Overwrite it')).toBeVisible();
  expect(app.read('duel.xml')).toContain('Theirs');
});

test('a newer format is refused, and a scenario without its mod is edited and saved whole', async ({
  app,
  page,
}) => {
  const newer = DUEL.replace('format="1"', 'format="2"');
  const odd = `\uFEFF${DUEL.replaceAll('\n', '\r\n')}`;
  app.write({ 'newer.xml': newer, 'odd.xml': odd });
  await app.open('newer.xml');
  await expect(page.getByRole('alert')).toContainText('newer.xml is in format 2');
  expect(app.read('newer.xml')).toBe(newer);
  await app.button('Dismiss').click();

  await app.open('odd.xml');
  await expect(app.title).toHaveText('Duel odd.xml');
  await page.keyboard.press('Control+s');

  const [mod, away] = [join(app.workspace, 'home/mods/drill'), join(app.workspace, 'away')];
  renameSync(mod, away);
  await app.open('duel.xml');
  await expect(app.title).toHaveText('Duel duel.xml');
  await expect(app.problems.first()).toContainText('drill');
  const hostile = `=1 "a" 'b' <img src=x> & ]]> -- 🚀`;
  await app.type('name', hostile);
  // The second save must not take the first for another program's change.
  await page.keyboard.press('Control+s');
  await page.keyboard.press('Control+s');
  await expect(app.title).toHaveText(`${hostile} duel.xml`);
  expect(app.read('duel.xml').split('\n').slice(1)).toEqual(DUEL.split('\n').slice(1));
  expect(app.read('odd.xml')).toBe(odd);

  renameSync(away, mod);
  await expect(app.problems).toHaveCount(0);
  await page.reload();
  await app.open('duel.xml');
  await expect(app.title).toHaveText(`${hostile} duel.xml`);
});

test('a save or an autosave that cannot be written is told, and the work stays', async ({ app, page }) => {
  await app.open('duel.xml');
  await expect(app.title).toHaveText('Duel duel.xml');
  // Permissions would not stop a test that runs as root. Something in the way does.
  renameSync(join(app.workspace, 'duel.xml'), join(app.workspace, 'old.xml'));
  app.write({ 'home/autosave': '', 'duel.xml/in-the-way': '' });
  await app.type('name', 'Mine');
  await expect(page.getByText(/^Autosave failed/)).toBeVisible();
  await app.button('Save').click();
  await app.button('Overwrite it').click();
  await expect(page.getByText(/^Cannot write .*duel\.xml/)).toBeVisible();
  await expect(app.title).toHaveText('Mine duel.xml · unsaved changes');
});
