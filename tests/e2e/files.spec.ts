import { expect, test } from './app';
import { DUEL } from './drill';

test.use({ files: { 'duel.xml': DUEL } });

test.beforeEach(async ({ app }) => {
  await app.open('duel.xml');
  await app.type('name', 'Mine');
});

test('unsaved changes are kept, saved or dropped as the user says', async ({ app, page }) => {
  await app.button('New scenario').click();
  await app.button('Cancel').click();
  await expect(app.title).toHaveText('Mine duel.xml · unsaved changes');

  await app.open('duel.xml');
  await app.button("Don't save").click();
  await expect(app.title).toHaveText('Duel duel.xml');

  await app.type('name', 'Kept');
  await app.button('New scenario').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
  await expect(app.title).toContainText('Untitled');
  expect(app.read('duel.xml')).toBe(DUEL.replace('Duel', 'Kept'));

  await app.type('name', 'Leaving');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
});

test('a file that changed on disk is overwritten only when the user says so', async ({ app, page }) => {
  const theirs = DUEL.replace('Duel', 'Theirs');
  app.write({ 'duel.xml': theirs });
  await app.button('Save').click();
  await app.button('Save a copy…').click();
  await app.saveAs('copy.xml');
  expect(app.read('duel.xml')).toBe(theirs);
  expect(app.read('copy.xml')).toBe(DUEL.replace('Duel', 'Mine'));

  await app.type('name', 'Final');
  app.write({ 'copy.xml': theirs });
  await app.button('Save').click();
  await expect(page.getByRole('dialog')).toContainText('copy.xml has changed on disk');
  await app.button('Overwrite it').click();
  await expect(app.title).toHaveText('Final copy.xml');
  expect(app.read('copy.xml')).toBe(DUEL.replace('Duel', 'Final'));
});

test('a file that cannot be read says why, and costs no work', async ({ app, page }) => {
  app.write({ 'torn.xml': '<scenario>\n  <unit id="a"\n</scenario>', 'torn.battle': '{"format":' });
  await app.open('torn.battle');
  await expect(page.getByRole('alert')).toContainText('torn.battle: ');
  await app.button('Dismiss').click();
  await app.open('torn.xml');
  await expect(page.getByRole('alert')).toContainText(/torn\.xml:\d+:\d+: /);
  await expect(app.title).toHaveText('Mine duel.xml · unsaved changes');
});

test("a scenario saved into a mod's folder appears under Instant action", async ({ app, page }) => {
  await app.menu('File', 'Save as…');
  await app.button('Your mods').click();
  await app.button('drill').click();
  await expect(app.button('hulls.xml')).toBeVisible();
  await app.saveAs('mine.xml');
  await app.button('Start screen').click();
  await app.button(/^Instant action/).click();
  await expect(page.getByRole('region', { name: 'Mine' })).toContainText('2 units');
  await page.getByLabel('Search the battles').fill('mine drill');
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(/^Drill/);
});
