import { App, expect, test } from './app';
import { DUEL } from './drill';

test.use({
  files: {
    'duel.xml': DUEL.replace('seed="1"', 'time-limit="1.800"'),
    'home/mods/raiders-1.0/raiders/mod.xml': '<mod id="raiders"/>',
  },
});

test("two windows keep each other's settings", async ({ app, page, context }) => {
  const other = new App(await context.newPage(), app.workspace);
  await other.page.goto(page.url());
  for (const each of [app, other]) await each.menu('File', 'Settings…');
  const stored = () => JSON.parse(app.read('home/preferences.json')).volumes;
  await page.getByLabel('Music volume').press('Home');
  await expect(() => expect(stored()).toMatchObject({ music: 0 })).toPass();
  await other.page.getByLabel('Effects volume').press('End');
  await expect.poll(stored).toMatchObject({ effects: 1 });
  expect(stored()).toMatchObject({ music: 0 });
  await expect(other.page.getByLabel('Music volume')).toHaveValue('0');
});

test('a misplaced mod is named, and Play asks about a dot that may mark thousands', async ({ app, page }) => {
  await app.menu('File', 'Mods');
  await expect(page.getByText('raiders is not loaded, because it lies too deep')).toBeVisible();

  await app.open('duel.xml');
  await app.button('Play').click();
  await expect(page.getByRole('dialog')).toContainText('the dot in "1.800"');
  await app.button('Show in Problems').click();
  await expect(app.problems).toContainText(['write 1800 or 1.8']);
  await app.field('time limit').fill('2.400');
  await page.keyboard.press('Enter');
  await expect(app.inspector).toContainText('write 2400 or 2.4');
  await page.keyboard.press('Escape');
  await app.button('Play').click();
  await app.button('Play anyway').click();
  await expect(page.getByLabel('Hash')).toBeVisible();
});

test('Pack to share names what it leaves out', async ({ app, page }) => {
  app.write({ 'home/mods/drill/#réserve/ships.xml': '<ship id="spare"/>' });
  await app.menu('File', 'Mods');
  await app
    .mod('Drill')
    .getByRole('button', { name: /^Drill/ })
    .click();
  await app.button(/^Pack to share/).click();
  await expect(page.getByText('The zip is without #réserve.')).toBeVisible();
});
