import { readFileSync } from 'node:fs';
import { expect, test } from './app';
import { DUEL } from './drill';

test.use({ files: { 'duel.xml': DUEL } });

test('text that is still in a field is marked, autosaved, guarded and saved', async ({ app, page }) => {
  await app.open('duel.xml');
  await app.field('briefing').pressSequentially('Hold on');
  await expect(app.title).toHaveText('Duel duel.xml · unsaved changes');
  await expect(page).toHaveTitle('• Duel – Sandtable');
  await expect
    .poll(() =>
      app
        .autosaves()
        .map((name) => app.read(`home/autosave/${name}`))
        .join(),
    )
    .toContain('Hold on');
  await expect(app.button('Undo')).toBeDisabled();

  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();

  await page.keyboard.type('!');
  await page.keyboard.press('Control+s');
  await expect(app.title).toHaveText('Duel duel.xml');
  expect(app.read('duel.xml')).toContain('briefing="Hold on!"');
  await expect(app.field('briefing')).toBeFocused();

  // Enter keeps the focus, and undo is then the scenario's.
  await app.field('name').fill('Other');
  await page.keyboard.press('Enter');
  await expect(app.title).toHaveText(/^Other/);
  await expect(app.field('name')).toBeFocused();
  await page.keyboard.press('Control+z');
  await expect(app.title).toHaveText('Duel duel.xml');

  // Text that is refused does not go without a word.
  await app.field('seed').fill('many');
  await app.selectHero();
  await expect(page.getByText(/^“many” was not taken/)).toBeVisible();
  await app.field('x').fill('5');
  await page.keyboard.press('Escape');
  await expect(app.field('x')).toHaveValue('-600');
  await expect(app.title).toHaveText('Duel duel.xml');
});

test('a tab whose server has died says so, and gives its edits as a download', async ({ app, page }) => {
  await app.open('duel.xml');
  await app.field('name').fill('Mine');
  await app.kill();
  await expect(page.getByRole('alert')).toContainText('no longer running');
  const download = page.waitForEvent('download');
  await app.button('Download unsaved work').click();
  expect((await download).suggestedFilename()).toBe('duel.xml');
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(DUEL.replace('Duel', 'Mine'));
});
