import AxeBuilder from '@axe-core/playwright';
import { type App, expect, test } from './app';
import { DUEL } from './drill';

const FLEETS = `<scenario name="Fleets" format="1" seed="1">
  <requires mod="drill"/>
  <faction id="blue" name="Guard" player="true"/>
  <faction id="red" name="Raiders"/>
  <faction id="gold" name="Traders"/>
  <unit id="hero" name="Étoile" type="lancer" faction="blue" x="-600" y="0" group="van"/>
  <unit id="wing" type="skiff" faction="blue" x="-600" y="200" group="van" stance="defensive" playable="false">
    <damage amount="30"/>
    <damage section="main" amount="20"/>
  </unit>
  <unit id="foe" type="skiff" faction="red" x="600" y="0" heading="180"/>
  <prop type="pebble" x="0" y="-300"/>
  <region id="gate" x="0" y="300" radius="100"/>
</scenario>
`;

test.use({ files: { 'fleets.xml': FLEETS, 'duel.xml': DUEL } });

const row = (app: App, name: string) => app.page.getByRole('treeitem', { name, exact: true });
const tab = (app: App, name: string) => app.page.getByRole('tab', { name }).click();
const heading = (app: App) => app.inspector.getByRole('heading', { level: 2 });

async function openOutline(app: App) {
  await app.open('fleets.xml');
  await tab(app, 'Outline');
}

async function saved(app: App) {
  await app.page.keyboard.press('Control+s');
  await expect(app.title).not.toContainText('unsaved');
  return app.read('fleets.xml');
}

async function press(app: App, ...keys: string[]) {
  for (const key of keys) await app.page.keyboard.press(key);
}

test('the outline searches, selects, hides and locks, and menus and the palette act on its selection', async ({
  app,
  page,
}) => {
  await openOutline(app);
  const selected = page.getByRole('treeitem', { selected: true });
  await row(app, 'van').click();
  await expect(heading(app)).toHaveText('2 units');
  await row(app, 'Pebble').click({ modifiers: ['Control'] });
  await expect(heading(app)).toHaveText('3 objects');

  await press(app, 'Home', 'ArrowDown', 'ArrowDown', 'Shift+ArrowDown');
  await expect(selected).toHaveText([/van/, /Étoile/, /wing/]);
  await press(app, 'h', 'ArrowUp', 'l', 'ArrowLeft', 'ArrowLeft');
  await expect(row(app, 'wing')).toHaveCount(0);
  await press(app, 'ArrowRight');
  await expect(app.button('Hide wing')).toHaveAttribute('aria-pressed', 'true');
  await expect(app.button('Lock Étoile')).toHaveAttribute('aria-pressed', 'true');
  await app.menu('View', 'Show all hidden');
  await app.button('Lock Étoile').click();
  await expect(page.getByRole('tree').getByRole('button', { pressed: true })).toHaveCount(0);
  await expect(app.title).not.toContainText('unsaved');

  // A selection made on the table opens the folds above it.
  await row(app, 'Raiders').click();
  await press(app, 'ArrowLeft');
  await app.drag([990, 250], [760, 400]);
  await expect(selected).toHaveText([/foe/]);

  await press(app, 'Control+f');
  await page.keyboard.type('guard etoile');
  await expect(page.getByRole('treeitem')).toHaveText([/Guard/, /van/, /Étoile/]);
  await row(app, 'Étoile').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Rotate right' }).click();
  await expect(app.field('heading')).toHaveValue('15');
  await expect(page.getByRole('tree')).toBeFocused();

  await press(app, 'Control+k');
  await page.keyboard.type('rot left');
  await press(app, 'Enter');
  await expect(app.field('heading')).toHaveValue('0');
  await page.mouse.click(640, 250, { button: 'right' });
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(page.getByText('Nothing matches.')).toBeVisible();
});

test('many units are edited in one step, and the history jumps between steps', async ({ app, page }) => {
  await openOutline(app);
  await row(app, 'van').click();
  await expect(app.field('stance').locator(':checked')).toHaveText('mixed');
  await expect(app.field('playable')).toBeChecked({ indeterminate: true });
  await expect(app.field('x')).toHaveValue('-600');
  await app.field('stance').selectOption('aggressive');
  await app.field('playable').click();
  await app.inspector.getByText('Starting damage').click();
  await expect(app.field('main')).toHaveAttribute('placeholder', 'mixed');
  await app.type('main', '100');
  await app.inspector.getByText('Mounts', { exact: true }).click();
  await app.field('role').selectOption('offense');
  const inside = `>
    <damage section="main" amount="100"/>
    <mount id="top" role="offense"/>
  </unit>`;
  expect((await saved(app)).split(`group="van" stance="aggressive"${inside}`)).toHaveLength(3);

  await tab(app, 'History');
  const steps = page.getByRole('list', { name: 'History' }).getByRole('button');
  await expect(steps).toHaveText([
    '4 Edit 2 units: mount saved',
    '3 Edit 2 units: damage',
    '2 Edit wing: playable',
    '1 Edit 2 units: stance',
    '0 Start',
  ]);
  await steps.last().click();
  expect(await saved(app)).toBe(FLEETS);
  await row(app, 'wing').click();
  await expect(app.field('main')).toHaveValue('50');
  await steps.nth(1).click();
  await expect(app.field('main')).toHaveValue('100');
  await expect(app.field('role')).toHaveValue('');

  for (const kind of ['patrol', 'attack']) await app.inspector.getByLabel('Add an order').selectOption(kind);
  await app.button('Earlier').last().click();
  await app.button('Remove the point').first().click();
  await app.inspector.getByRole('group', { name: 'Point 1' }).getByLabel('y', { exact: true }).fill('75');
  const queue = /<attack target="foe"\/>\s+<patrol>\s+<point x="-300" y="75"\/>\s+<\/patrol>/g;
  expect((await saved(app)).match(queue)).toHaveLength(2);
});

test('relations and teams are set, a problem is fixed with a click, and the minimap moves the view', async ({
  app,
  page,
}) => {
  await openOutline(app);
  await app.button('hostile: Guard and Traders').click();
  await expect(app.button('neutral: Traders and Guard')).toBeVisible();
  expect(await saved(app)).toContain('<relation between="blue gold" stance="neutral"/>');
  await app.button('neutral: Traders and Guard').click();
  expect(await saved(app)).toBe(FLEETS);
  await row(app, 'Guard').click();
  await row(app, 'Raiders').click({ modifiers: ['Control'] });
  await app.type('team', 'pact');
  await expect(app.button('allied: Guard and Raiders')).toBeDisabled();
  await expect(page.getByText('Team pact 3 · 380')).toBeVisible();
  await app.button('Undo').click();

  await row(app, 'wing').click();
  await app.type('y', '10');
  await app.problems.filter({ hasText: 'overlaps' }).getByRole('button', { name: /^Push/ }).click();
  await expect(page.getByText('No problems.')).toBeVisible();

  const map = page.getByRole('group', { name: 'Minimap' });
  const frame = async () => (await map.locator('.view-frame').boundingBox())!;
  const before = await frame();
  await map.click({ position: { x: 190, y: 60 } });
  const clicked = await frame();
  expect(clicked.x).toBeGreaterThan(before.x + 30);
  await press(app, 'ArrowRight');
  expect((await frame()).x).toBeGreaterThan(clicked.x);
  await tab(app, 'Catalog');
  await app.place('Skiff', [636, 316]);
  expect(Number(await app.field('x').inputValue())).toBeGreaterThan(600);
});

test('an error in one panel leaves the document and the other panels working', async ({ app, page }) => {
  await app.open('fleets.xml');
  await app.type('name', 'Kept');
  await page.evaluate(() => {
    const { normalize } = String.prototype;
    String.prototype.normalize = function (form?: string) {
      if (String(this) === 'fault') throw new Error('Injected');
      return normalize.call(this, form);
    };
  });
  await page.getByLabel('Search the catalog').fill('fault');
  await expect(page.getByRole('alert')).toContainText('The catalog stopped workingInjected');
  await app.type('seed', '7');
  expect(await saved(app)).toContain('name="Kept" format="1" seed="7"');
  await app.button('Try again').click();
  await expect(await app.find('Skiff')).toBeVisible();
});

test('axe finds no serious fault on any screen or dialog', async ({ app, page }) => {
  const faults: string[] = [];
  const audit = async (where: string, within = 'body') => {
    await page.locator(within).waitFor();
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .include(within)
      .options({ resultTypes: ['violations'] })
      .analyze();
    for (const { id, impact, nodes } of violations)
      if (impact === 'serious' || impact === 'critical')
        faults.push(...nodes.map(({ html }) => `${where}: ${id}: ${html}`));
  };
  const dialog = async (where: string, role = 'dialog') => {
    await audit(where, `[role=${role}]`);
    await press(app, 'Escape');
    await expect(page.locator(`[role=${role}]`)).toHaveCount(0);
  };
  await audit('start');
  await app.button(/^Instant action/).click();
  await app.button('Edit').first().waitFor();
  await audit('gallery');
  await app.menu('File', 'Mods');
  await app.mod('Drill').click();
  await audit('mods');
  await app.button('New mod…').click();
  await dialog('new mod');
  await app.menu('File', 'Import Naev ships…');
  await dialog('import');
  await app.menu('File', 'Open…');
  await app.button('duel.xml').waitFor();
  await dialog('open');

  await app.open('duel.xml');
  await app.tableShown();
  await audit('editor');
  await tab(app, 'Outline');
  await row(app, 'hero').click();
  await app.inspector.getByLabel('Add an order').selectOption('attack');
  await app.inspector.getByText('Mounts', { exact: true }).click();
  await tab(app, 'History');
  await audit('outline, unit and history');
  await row(app, 'hero').click({ button: 'right' });
  await dialog('context menu', 'menu');
  await press(app, 'Control+k');
  await dialog('palette');
  await press(app, '?');
  await expect(page.getByRole('dialog')).toContainText('UndoCtrl+Z');
  await dialog('shortcuts');
  await app.menu('File', 'New scenario');
  await dialog('unsaved changes');
  await app.menu('File', 'Save as…');
  await dialog('save');

  await app.button('Play').click();
  await app.button('Pause').click();
  await audit('battle');
  await app.button('Play').click();
  await app.finish();
  await audit('result');
  await app.button('Battle report').click();
  await page.getByRole('tabpanel').waitFor();
  await audit('report');
  expect(faults).toEqual([]);
});
