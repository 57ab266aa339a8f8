import AxeBuilder from '@axe-core/playwright';
import { execFileSync } from 'node:child_process';
import { expect, test } from './app';

test.use({
  files: {
    'home/mods/wrecks/mod.xml': '<mod id="wrecks"/>',
    'home/mods/wrecks/lost.xml':
      '<scenario name="Lost" spectate="true"><faction id="a"/><unit type="ghost" faction="a"/></scenario>',
    'home/mods/wrecks/torn.xml': '<scenario name="Torn">\n<unit></scenario>',
    'home/mods/gifts/mod.xml': '<mod id="gifts"/>',
    'home/mods/gifts/gift.xml': `<scenario name="Gift" gold-score="200"><requires mod="core"/>
      <faction id="a" player="true"/><unit type="dart" faction="a"/>
      <objective score="100"><time after="0"/></objective></scenario>`,
  },
});

test('the gallery shows scenarios, and the builder makes the skirmish that the command does', async ({
  app,
  page,
}) => {
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  await app.button(/^Instant action/).click();
  await page.getByLabel('Search the battles').fill('narrows');
  await expect(region('The Narrows').getByRole('img')).toBeVisible();
  await expect(region('The Narrows')).toContainText('Concord (you)');
  await page.getByLabel('Search the battles').fill('wrecks');
  await expect(region('Lost')).toContainText(/Cannot be played.*ghost/);
  await expect(region('Lost').getByRole('button', { name: 'Play' })).toBeDisabled();
  await expect(region('torn.xml')).toContainText('Cannot be played. Line 2');
  await page.getByLabel('Search the battles').fill('gifts');
  await region('Gift').getByRole('button', { name: 'Play' }).click();
  await expect(region('Medals')).toContainText(/Silver earned.*Win, and score 200.*Best score 100/);
  await app.button('Back to the gallery').click();
  await expect(region('Gift')).toContainText('Silver Best score 100');

  await app.button(/^Build a skirmish/).click();
  await expect(page.getByText('Mods left out for their errors: wrecks.')).toBeVisible();
  await page.getByLabel('Seed', { exact: true }).fill('7');
  await page.getByLabel('Points').fill('400');
  await page.getByLabel('Set-up').selectOption('ambush');
  await page.getByLabel('Search the ships').fill('skiff');
  await app.button('Add Skiff').click();
  await page.getByLabel('Number of Skiff').fill('5');
  await expect(region('Preview')).toContainText('the ships picked for it cost 450');
  await expect(app.button('Play')).toBeDisabled();
  await page.getByLabel('Number of Skiff').fill('3');
  await app.button('Add a side').click();
  await expect(region('Preview')).toContainText('Ambush at');
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await app.button('Play').click();
  const call = 'skirmish --points 400 --seed 7 --setup ambush --sides 3 --pick 1,skiff,3 --out same.xml';
  execFileSync(process.execPath, [`${import.meta.dirname}/../../dist/cli/sandtable.js`, ...call.split(' ')], {
    cwd: app.workspace,
    env: app.env,
    stdio: 'ignore',
  });
  await app.button('Watch').click();
  await app.button(/^Start the battle/).click();
  expect(await app.finish()).toBe(app.run('same.xml').hash);
  await app.button('Swap sides').click();
  await expect(region('Forces')).toContainText(/\(you\).*Foil these aims of/);
  await app.button('Back to the builder').click();
  await app.button('Leave').click();
  await expect(page.getByLabel('Number of Skiff')).toHaveValue('3');

  await app.button('Start screen').click();
  await app.button(/^Learn the controls/).click();
  await expect(region('Forces')).toContainText('Press F3');
  await expect(region('Forces')).not.toContainText('0 of 0');
});

test("the gallery's search passes over accents", async ({ app, page }) => {
  app.write({ 'home/mods/drill/melee.xml': '<scenario name="Mêlée"/>' });
  await app.button(/^Instant action/).click();
  await page.getByLabel('Search the battles').fill('melee');
  await expect(page.getByRole('region', { name: 'Mêlée' })).toBeVisible();
});
