import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type App } from './app';

const SHIPS = 'home/mods/yard/ships.xml';
const PATCHES = 'home/mods/yard/patches.xml';
const BATTLE = 'home/mods/yard/battle.xml';
const STAMP = 'home/stamps/Pair.xml';
const SKIFF = '<ship id="skiff" cost="50"><mount id="top" turret="flak"/></ship>';
const fleet = (type) =>
  `<scenario name="Trial">\n  <requires mod="yard"/>\n  <faction id="blue"/>\n  <unit id="a" type="${type}" faction="blue"/>\n</scenario>\n`;

test.use({
  files: {
    'home/mods/yard/mod.xml': '<mod id="yard" name="Yard"><requires mod="core"/></mod>',
    [SHIPS]: SKIFF,
    [BATTLE]: fleet('skiff'),
    [STAMP]: fleet('skiff'),
  },
});

async function openYard(app: App) {
  await app.button(/^Make a mod/).click();
  await app.button(/^Yard/).click();
}

function field(app: App, name: string) {
  return app.page.locator('.definition-form').getByLabel(name, { exact: true }).first();
}

async function openWarden(app: App) {
  await app.page.getByLabel('Search files').fill('warden');
  await app.button('concord.xml').click();
  await app.page.getByLabel('Search files').fill('');
  await expect(app.button('Patch core:warden')).toBeVisible();
  await expect(app.page.locator('.definition-form legend')).toContainText('core:warden');
}

test('a value goes to the ship that it was typed for, though another file is open by then', async ({
  app,
  page,
}) => {
  await openYard(app);
  await openWarden(app);
  // The other file is asked for just as the patch's is, and overtakes it.
  await page.route(
    '**/workshop/file?*patches.xml*',
    async (route) => {
      // The new file moves the rows below it, so the click waits until it is listed.
      await expect(app.button('patches.xml')).toBeVisible();
      await app.button('ships.xml').click();
      await expect(field(app, 'id')).toHaveValue('skiff');
      await route.continue();
    },
    { times: 1 },
  );
  await field(app, 'cost').fill('902');
  await field(app, 'cost').blur();
  await expect
    .poll(() => existsSync(join(app.workspace, PATCHES)) && app.read(PATCHES))
    .toContain('<ship id="core:warden" cost="902"/>');
  expect(app.read(SHIPS)).toBe(SKIFF);
  await expect(field(app, 'id')).toHaveValue('skiff');
});

test("a shipped ship's form names the user's patch, and offers the value underneath", async ({
  app,
  page,
}) => {
  app.write({ [PATCHES]: '<patch><ship id="core:warden" cost="902"/></patch>' });
  await openYard(app);
  await openWarden(app);
  await expect(page.locator('.definition-form legend')).toContainText('your patch in patches.xml');
  await expect(field(app, 'cost')).toHaveValue('902');
  await app.button(/^Put cost back to the inherited \d+$/).click();
  await expect.poll(() => app.read(PATCHES)).toBe('<patch><ship id="core:warden"/></patch>');
  await expect(field(app, 'cost')).toBeFocused();
});

test('text in the form is saved by itself, and Enter keeps the focus', async ({ app, page }) => {
  await openYard(app);
  let letWrite;
  const mayWrite = new Promise((resolve) => (letWrite = resolve));
  await page.route('**/workshop/file', (route) => mayWrite.then(() => route.continue()), { times: 1 });
  await field(app, 'cost').fill('60');
  await expect(page.locator('.save-state')).toHaveText('Saving…');
  letWrite();
  await expect.poll(() => app.read(SHIPS)).toContain('cost="60"');
  for (const [scope, id] of [
    ['.member', 'bow'],
    ['.definition-form', 'sloop'],
  ]) {
    const input = page.locator(scope).getByLabel('id', { exact: true }).first();
    await input.fill(id);
    await page.keyboard.press('Enter');
    await expect(page.getByText(`to "${id}"`)).toBeVisible();
    await expect(input).toBeFocused();
  }
});

test("the editor's unsaved scenario, the stamps and the recent files follow a renaming", async ({
  app,
  page,
}) => {
  await openYard(app);
  await app.button('Place in a scenario…').click();
  await app.button(/^Trial/).click();
  await expect(app.field('id')).toHaveValue('skiff-1');
  await app.menu('File', 'Workshop');
  await field(app, 'id').fill('sloop');
  await page.keyboard.press('Enter');
  await expect.poll(() => app.read(STAMP)).toBe(fleet('sloop'));
  await app.button('Undo renaming').click();
  await expect.poll(() => [app.read(STAMP), app.read(BATTLE)]).toEqual([fleet('skiff'), fleet('skiff')]);
  await field(app, 'id').fill('yawl');
  await page.keyboard.press('Enter');
  await expect(page.getByText("and in the editor's scenario and 1 stamp")).toBeVisible();

  await app.button(/^battle\.xml/).click();
  await app.button('Rename this file').click();
  await page.getByLabel('New name').fill('fights/first');
  await page.keyboard.press('Enter');
  await app.button(/^ships\.xml/).click();
  await app.button('Place in a scenario…').click();
  await app.button(/^The scenario on your table/).click();
  await app.button('Save').click();
  const moved = 'home/mods/yard/fights/first.xml';
  await expect.poll(() => app.read(moved).match(/type="\w+"/g)).toEqual(Array(3).fill('type="yawl"'));
  expect(existsSync(join(app.workspace, BATTLE))).toBe(false);
  expect(JSON.parse(app.read('home/recent.json'))).toEqual([join(app.workspace, moved)]);
});

test('an end tag that is typed out comes out once', async ({ app, page }) => {
  await openYard(app);
  await page.getByRole('textbox', { name: 'XML text' }).fill('');
  await page.keyboard.type('<definitions>\n<ship id="a"></ship>\n</definitions>');
  await expect.poll(() => app.read(SHIPS)).toBe('<definitions>\n  <ship id="a"></ship>\n</definitions>');
});

test('every control of the workshop and of the Mods screen is in a window of 960 by 600', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 960, height: 600 });
  const offTheEdge = () =>
    page
      .locator('button:visible, input:visible, select:visible')
      .evaluateAll((all) =>
        all
          .filter((each) => each.getBoundingClientRect().right > innerWidth)
          .map((each) => each.ariaLabel ?? each.textContent),
      );
  await openYard(app);
  await expect(field(app, 'cost')).toBeVisible();
  expect(await offTheEdge()).toEqual([]);
  expect((await field(app, 'name').boundingBox()).width).toBeGreaterThan(90);
  await page.getByRole('tab', { name: 'Deck' }).click();
  await app.button('Start a deck').click();
  await expect(app.button('Fit the deck')).toBeVisible();
  expect(await offTheEdge()).toEqual([]);
  await app.button('Mods').click();
  await app.mod('Yard').getByRole('button', { name: /^Yard/ }).click();
  await expect(app.button('Uninstall…')).toBeVisible();
  expect(await offTheEdge()).toEqual([]);
});

test('edits that cannot be saved are no dead end, and the complaint goes with its cause', async ({
  app,
  page,
  browser,
}) => {
  const text = page.getByRole('textbox', { name: 'XML text' });
  const complaint = page.getByText('has edits that are not saved');
  const fillDisk = () =>
    page.route('**/workshop/file', (route) => route.fulfill({ status: 400, body: 'the disk is full' }));
  await openYard(app);
  await fillDisk();
  await text.fill('<ship id="first"/>');
  await text.press('ControlOrMeta+s');
  await expect(complaint).toBeVisible();
  await page.unroute('**/workshop/file');
  await text.press('ControlOrMeta+s');
  await expect(page.locator('.save-state')).toHaveText('Saved');
  await expect(complaint).toBeHidden();

  await fillDisk();
  await text.fill('<ship id="second"/>');
  await expect.poll(() => app.autosaves()).toHaveLength(1);

  // Another browser is not offered what this window is still working on.
  const other = await browser.newPage();
  const offered = other.waitForResponse('**/autosaves');
  await other.goto(page.url());
  expect(await (await offered).json()).toEqual([]);
  await other.close();

  await app.button('Your mods').click();
  await app.button('Discard them').click();
  await app.button(/^Yard/).click();
  await expect(text).toHaveText('<ship id="first"/>');
  await expect.poll(() => app.autosaves()).toEqual([]);
});

test('when the server has died, the edits are offered as a download', async ({ app, page }) => {
  await openYard(app);
  await expect(field(app, 'cost')).toBeVisible();
  await app.kill();
  await field(app, 'cost').fill('77');
  const download = page.waitForEvent('download');
  await app.button('Download unsaved work').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(SKIFF.replace('50', '77'));
  await expect(page.locator('.notice.error')).toHaveCount(1);
});
