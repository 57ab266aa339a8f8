import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { DUEL, tuningMod } from './drill';
import { zipOf } from './zip';

async function drop(page: Page, files: Record<string, Buffer>) {
  const dataTransfer = await page.evaluateHandle(
    (entries) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of entries) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]] as const),
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

test('zips are installed by dropping or choosing, and a bad one stops nothing', async ({ app, page }) => {
  const details = page.getByRole('region', { name: 'Details' });
  await app.button(/^Make a mod/).click();
  await app.button(/^Install and order mods/).click();
  await drop(page, { 'junk.zip': Buffer.from('junk'), 'swift.zip': zipOf(tuningMod('swift', '120', 'top')) });
  await expect(page.getByRole('alert')).toContainText('junk.zip was not installed: the file is not a zip');
  await expect(app.mod('Swift')).toContainText('2.1.0');
  await expect(details).toContainText('Drill ^1.0 (1.0.0 is installed)');
  await app.button('Dismiss').click();

  const chooser = page.waitForEvent('filechooser');
  await app.button('Install a zip…').click();
  const buffer = zipOf(tuningMod('swift', '12O', 'top'));
  await (await chooser).setFiles({ name: 'swift-2.zip', mimeType: 'application/zip', buffer });
  await app.button('Replace').click();
  await expect(app.mod('Swift')).toContainText('1 error');
  await expect(app.problems).toContainText(['2 | <ship id="lancer"><engine speed="12O"/></ship>']);
  await expect(app.problems.locator('mark')).toHaveAttribute('data-carets', '^^^');

  app.write({ 'home/mods/torn.zip': 'PK' });
  await expect(app.mod('torn')).toContainText('1 error');
  await page.getByLabel('Enable torn').uncheck();
  await page.getByLabel('Enable Swift').uncheck();
  await app.button('Back').click();
  await expect(app.title).toHaveText('Workshop');
  await app.button('Start screen').click();
  await app.newScenario();
  await expect(await app.find('Lancer')).toBeVisible();
  await expect(app.problems).toHaveText([/playable/]);
});

test('the order decides a conflict, and is changed by button, key or drag, and kept', async ({
  app,
  page,
}) => {
  app.write({ ...tuningMod('brisk', '100'), ...tuningMod('swift', '120'), 'duel.xml': DUEL });
  await app.menu('File', 'Mods');
  await expect(app.problems).toContainText(['Swift wins over Brisk']);
  await expect(app.mod('Brisk')).toContainText('1 conflict');
  await app.mod('Swift').dragTo(app.mod('Brisk'));
  await expect(app.problems).toContainText(['Brisk wins over Swift']);
  await app.button('Move Swift down').click();
  await expect(app.problems).toContainText(['Swift wins over Brisk']);
  await page.getByLabel('Enable Brisk').focus();
  await page.keyboard.press('Alt+ArrowDown');
  await page.keyboard.press('Alt+ArrowDown');
  await expect(app.problems).toContainText(['Brisk wins over Swift']);

  await page.reload();
  await app.open('duel.xml');
  await app.selectHero();
  await expect(app.value('speed')).toHaveText('speed 100');
  await app.button('Mods').click();
  await page.getByLabel('Enable Brisk').uncheck();
  await app.button('Back').click();
  await expect(app.value('speed')).toHaveText('speed 120');
});

test('a disabled mod is loaded for the mods and the scenario that require it', async ({ app, page }) => {
  app.write({ ...tuningMod('swift', '120'), 'duel.xml': DUEL });
  await app.menu('File', 'Mods');
  await page.getByLabel('Enable Drill').uncheck();
  await expect(app.mod('Drill')).toContainText('Loaded anyway: Swift requires it');
  await page.getByLabel('Enable Swift').uncheck();
  await expect(app.mod('Drill')).not.toContainText('Loaded anyway');

  await app.open('duel.xml');
  await app.button('Play').click();
  expect(await app.finish()).toBe(app.run('duel.xml').hash);
  await app.button('Back to the editor').click();
  await app.button('Mods').click();
  await expect(app.mod('Drill')).toContainText('Loaded anyway: the open scenario requires it');
  await app.button('Back').click();

  // The active mods follow what the scenario requires, through a reload and its undoing.
  const skiff = await app.find('Skiff');
  await expect(skiff).toBeVisible();
  app.write({ 'duel.xml': DUEL.replace('<requires mod="drill"/>', '') });
  await expect(skiff).toBeHidden();
  await app.button('Undo').click();
  await expect(skiff).toBeVisible();
});

test('a new mod is started, and its folder and its scenario are opened', async ({ app, page }) => {
  await app.menu('File', 'Mods');
  await app.button('New mod…').click();
  await page.getByLabel('Name of the mod').fill('Drill');
  await app.button('Create').click();
  await expect(page.getByRole('alert')).toContainText('already has the id "drill"');
  await page.getByLabel('Name of the mod').fill('Amber Fleet');
  await app.button('Create').click();
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('4 definitions, 1 scenario');
  await expect(page.getByRole('list', { name: 'Mods' }).getByRole('listitem').last()).toContainText('Amber');

  const packed = page.waitForEvent('download');
  await app.button('Pack to share').click();
  expect((await packed).suggestedFilename()).toBe('amber-fleet-1.0.0.zip');

  // No file manager is to open on the machine that runs the tests.
  await page.route('**/mods/reveal', (route) => route.fulfill({ json: {} }));
  const asked = page.waitForRequest('**/mods/reveal');
  await app.button('Open its folder').click();
  expect((await asked).postDataJSON()).toEqual({ id: 'amber-fleet' });
  await app.button('Back').click();
  await app.button(/^Instant action/).click();
  await page.getByRole('region', { name: 'Sea trial' }).getByRole('button', { name: 'Edit' }).click();
  await expect(page.getByText('No problems.')).toBeVisible();
});

test('of thousands of problems, only those in view are in the page', async ({ app, page }) => {
  const rocks = Array.from({ length: 3000 }, (_, i) => `<scenery id="r${i}" radius="big${i}"/>`);
  app.write({ 'home/mods/drill/rocks.xml': `<definitions>\n${rocks.join('\n')}</definitions>` });
  await app.menu('File', 'Mods');
  await expect(app.mod('Drill')).toContainText('3000 errors');
  await expect(app.problems.first()).toContainText('big0');
  expect(await app.problems.count()).toBeLessThan(60);
  await app.problems.first().hover();
  await expect(async () => {
    await page.mouse.wheel(0, 1e6);
    expect(await app.problems.last().textContent()).toContain('big2999');
  }).toPass();
});

test('Save makes a copy of a scenario that is shipped or lies in a zip', async ({ app, page }) => {
  const packed = (scenario: string) => ({
    'home/mods/packed.zip': zipOf({ 'mod.xml': '<mod id="packed"/>', 'duel.xml': scenario }),
  });
  const edit = async (name: string) => {
    await app.button('Start screen').click();
    await app.button(/^Instant action/).click();
    await page.getByRole('region', { name }).getByRole('button', { name: 'Edit' }).click();
    await expect(app.field('name')).toHaveValue(name);
  };
  const saveCopy = async (name: string) => {
    await app.type('name', name);
    await app.button('Save').click();
    await app.saveAs(`${name}.xml`);
    await expect(app.title).toHaveText(`${name} ${name}.xml`);
    await expect(page.getByText('No problems.')).toBeVisible();
    return app.read(`${name}.xml`);
  };
  await edit('The Narrows');
  expect(await saveCopy('strait')).toContain('<requires mod="core"');

  app.write(packed(DUEL));
  await edit('Duel');
  app.write(packed(DUEL.replace('Duel', 'Second edition')));
  await expect(app.title).toHaveText('Second edition duel.xml');
  expect(await saveCopy('unpacked')).toContain('<requires mod="packed"');
});

test("a mod shows its scenarios' problems, and is uninstalled once the user agrees", async ({
  app,
  page,
}) => {
  app.write({ 'home/mods/drill/duel.xml': DUEL.replace('"skiff"', '"skif"') });
  await app.menu('File', 'Mods');
  await app.button(/^Drill.*1 error/).click();
  await expect(app.problems).toContainText(['skif']);
  await app.button('Uninstall…').click();
  await expect(page.getByRole('dialog')).toContainText('.trash');
  await app.button('Uninstall').click();
  await expect(app.mod('Drill')).toBeHidden();
});
