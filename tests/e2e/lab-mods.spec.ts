import { installed } from '../support/duel-mods';
import { expect, test } from './app';

const inHome = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`home/${name}`, text]));

test.use({
  viewport: { width: 960, height: 600 },
  files: inHome({
    ...installed('duel', 'torn'),
    'mods/torn/raid.xml': installed('duel')['mods/duel/duel.xml'].replace('Duel', 'Raid'),
  }),
});

test('the lab runs what it shows, and it and Play leave out the same mod', async ({ app, page }) => {
  const scenario = page.getByRole('combobox', { name: 'Scenario' });
  await app.button(/^Balance lab/).click();
  await scenario.selectOption({ label: 'Duel (duel)' });
  await page.getByLabel('Runs', { exact: true }).first().fill('2');
  await app.button('Run').click();
  await expect(page.getByRole('region', { name: 'Win rates' })).toContainText(/blue\s*100.0%/);
  await expect(page.getByRole('region', { name: 'Played with' })).toContainText('for their errors: torn');
  await expect(page.getByLabel('To repeat it')).toHaveValue(/^sandtable balance .*duel\.xml.* --runs 2$/);
  for (const name of ['Save as HTML', /^Seed 1/]) await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  const charts = page.getByRole('region', { name: 'Results' });
  expect(await charts.evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
  await app.button(/^Seed 1/).click();
  const hash = await page.getByLabel('Hash').textContent();
  await app.button('Back to the lab').click();

  await scenario.selectOption({ label: 'Raid (torn)' });
  await app.button('Run').click();
  await expect(page.getByRole('alert')).toContainText('The mod torn has an error in torn.xml');
  app.write({ 'home/mods.json': '{"order":[],"disabled":["torn"]}' });
  app.write({ 'home/mods/torn/torn.xml': '<definitions/>' });
  await expect(scenario).toHaveValue('');
  await app.button('Run').click();
  await expect(page.getByRole('alert')).toContainText('Choose a scenario first.');

  app.write({ 'home/mods.json': '{"order":[],"disabled":[]}' });
  app.write({ 'home/mods/torn/torn.xml': '<ship id="wreck" cost="much"/>' });
  await app.button('Back to the start').click();
  await app.button(/^Instant action/).click();
  await page.getByLabel('Search the battles').fill('torn');
  await expect(page.getByRole('region', { name: 'Raid' })).toContainText('Cannot be played. The mod torn');
  await page.getByLabel('Search the battles').fill('duel');
  await page.getByRole('region', { name: 'Duel' }).getByRole('button', { name: 'Play' }).click();
  await expect(page.getByText('Mods left out for their errors: torn.')).toBeVisible();
  expect(await page.getByLabel('Hash').textContent()).toBe(hash);
});

test("the workshop's test leaves out that mod too, and waits while its own has an error", async ({
  app,
  page,
}) => {
  await app.button(/^Make a mod/).click();
  await app.button(/^duel/).click();
  await app.button('hulls.xml').click();
  await page.getByRole('textbox', { name: 'XML text' }).getByText('"foe"').click();
  await page.getByRole('tab', { name: 'Test' }).click();
  await app.button('Test now').click();
  const trial = page.getByRole('region', { name: 'Test' });
  await expect(trial).toContainText(/for their errors: torn.*Time to kill.*Mods: core, drill, duel/);
  app.write({ 'home/mods/duel/patch.xml': '<patch><weapon id="gun" damage="much"/></patch>' });
  await expect(trial).toContainText('The mod duel has an error in patch.xml');
});
