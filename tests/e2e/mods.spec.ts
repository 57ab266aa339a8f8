import { rmSync } from 'node:fs';
import { expect, test } from './app';
import { DRILL_MOD, DUEL } from './drill';

test("a broken mod's error shows with its file, line and column until it is mended", async ({
  app,
  page,
}) => {
  const rock = (radius: string) => ({
    'home/mods/drill/rocks.xml': `<definitions>\n  <scenery id="crag" radius="${radius}"/>\n</definitions>`,
  });
  app.write({ ...rock('huge'), 'duel.xml': DUEL });
  await app.open('duel.xml');
  await expect(app.problems).toHaveText([/huge.*drill.rocks\.xml:2:30$/]);

  app.write(rock('80'));
  await expect(page.getByText('No problems.')).toBeVisible();
  await expect(await app.find('crag')).toBeVisible();
});

test('a unit of an unknown type is a problem that the inspector mends', async ({ app, page }) => {
  app.write({ 'duel.xml': DUEL.replace('"skiff"', '"skif"') });
  await app.open('duel.xml');
  await app.problems.filter({ hasText: /skif.*duel\.xml:7:/ }).click();
  await expect(app.field('id')).toHaveValue('foe');
  await app.field('type').selectOption({ label: 'Skiff (drill)' });
  await expect(page.getByText('No problems.')).toBeVisible();
});

test("Naev's ships are imported from the File menu into the catalog", async ({ app, page }) => {
  app.write({
    'dat/ships/moth.xml': `<ship name="Paper Moth">
      <class>Fighter</class>
      <movement><speed>200</speed><thrust>90</thrust><turn>100</turn></movement>
      <health><armour>120</armour></health>
      <slots><weapon size="small" x="4" y="0"/></slots>
    </ship>`,
    'dat/outfits/guns/pin.xml': `<outfit name="Pin Gun">
      <general><size>small</size></general>
      <specific type="bolt">
        <delay>0.5</delay><speed>600</speed><range>800</range><damage><physical>9</physical></damage>
      </specific>
    </outfit>`,
  });
  await app.newScenario();
  await app.menu('File', 'Import Naev ships…');
  const folder = page.getByLabel("Naev's data folder");
  await folder.fill(`${app.workspace}/home`);
  await app.button('Import').click();
  await expect(page.getByRole('alert')).toContainText('no folder "ships"');

  await folder.fill(`${app.workspace}/dat`);
  await app.button('Import').click();
  await expect(page.getByRole('status')).toContainText('Imported 1 ship');
  await expect(page.getByRole('dialog')).toContainText('fitted with Pin Gun: Paper Moth');
  await app.button('Done').click();
  await page.getByLabel('Search the catalog').fill('moth');
  await app.button(/^Paper Moth/).click();
  await page.mouse.click(500, 300);
  await expect(app.field('id')).toHaveValue('paper-moth-1');
});

test('the app can be used while the mods are read, and shows how far that is', async ({ app, page }) => {
  let finish = () => {};
  const read = new Promise<void>((resolve) => (finish = resolve));
  const progress = { done: 200, total: 5000 };
  await page.route('**/api/library?*', (route) => read.then(() => route.continue()));
  await page.route('**/api/news?after=-1', (route) =>
    route.fulfill({ json: { serial: -2, revision: 0, progress } }),
  );
  await page.route('**/api/news?after=-2', (route) => read.then(() => route.continue()));
  await page.reload();
  await app.newScenario();
  await expect(page.getByLabel('Reading mods: 200 of 5000 files')).toBeVisible();
  finish();
  await expect(await app.find('Lancer')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
});

test('a mod whose folder is removed and put back is still followed', async ({ app }) => {
  await app.newScenario();
  const skiff = await app.find('Skiff');
  await expect(skiff).toBeVisible();
  rmSync(`${app.workspace}/home/mods/drill`, { recursive: true });
  await expect(skiff).toBeHidden();
  app.write(DRILL_MOD);
  await expect(skiff).toBeVisible();
  const hulls = 'home/mods/drill/hulls.xml';
  app.write({ [hulls]: DRILL_MOD[hulls].replace('cost="90"', 'cost="77"') });
  await expect(skiff).toContainText('77');
});
