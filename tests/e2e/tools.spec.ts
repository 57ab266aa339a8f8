import { type App, expect, test } from './app';
import { DUEL } from './drill';

test.use({ files: { 'duel.xml': DUEL } });

const faction = (app: App, name: string) => app.page.getByRole('button', { name: new RegExp(`^${name} `) });

/** Saves the open duel, and returns its text. */
async function saved(app: App) {
  await app.page.keyboard.press('Control+S');
  await expect(app.title).not.toContainText('unsaved');
  return app.read('duel.xml');
}

async function openDuel(app: App) {
  await app.newScenario();
  await app.open('duel.xml');
  await expect(app.title).toContainText('Duel');
}

test('thirty against thirty take a click, a drag and the mirror, and can be played', async ({
  app,
  page,
}) => {
  await app.newScenario();
  await (await app.find('Skiff')).click();
  await app.button('Place in a box').click();
  await app.drag([480, 300], [660, 300]);
  await expect(page.getByLabel('Ships in a formation')).toHaveValue('30');
  await app.button('Mirror').click();
  await expect(faction(app, 'Blue')).toContainText('30');
  await expect(faction(app, 'Red')).toContainText('30');
  await expect(app.problems).toHaveCount(0);
  await app.button('Play').click();
  await expect(app.button('Max')).toBeVisible();
});

test('a fleet is placed from the keyboard, and its stamp outlasts the window', async ({ app, page }) => {
  const { keyboard } = page;
  await app.newScenario();
  await (await app.find('Lancer')).press('Enter');
  for (const key of ['2', '[', '[', '[', 'Enter']) await keyboard.press(key);
  await expect(app.field('group')).toHaveValue('wedge-1');
  await keyboard.press('Control+B');
  await page.getByLabel('Name of the stamp').fill('Vanguard');
  await keyboard.press('Enter');
  await expect(app.button('Vanguard')).toBeVisible();
  expect(app.read('home/stamps/Vanguard.xml').match(/<unit /g)).toHaveLength(7);

  // Undoing all removes the autosaved copy, which would be offered after the reload.
  await expect.poll(() => app.autosaves()).toHaveLength(1);
  await keyboard.press('Control+Z');
  await expect.poll(() => app.autosaves()).toEqual([]);
  await page.reload();
  await app.newScenario();
  await faction(app, 'Red').click();
  await app.button('Vanguard').press('Enter');
  await expect(page.getByText('Click to place Vanguard for Red fleet')).toBeVisible();
  await keyboard.press('Enter');
  await expect(faction(app, 'Red')).toContainText('7');
});

test('the clipboard carries XML to a text field and back, and Alt drags a copy', async ({ app, page }) => {
  const { keyboard, mouse } = page;
  await openDuel(app);
  await app.selectHero();
  await keyboard.press('Control+X');
  const search = page.getByLabel('Search the catalog');
  await search.press('Control+V');
  await expect(search).toHaveValue(/<unit id="hero" type="lancer"/);
  await search.fill('<unit id="typed" type="skiff" faction="red"/>');
  await mouse.click(600, 200);
  await keyboard.press('Control+V');
  await expect(app.field('id')).toHaveValue('hero');
  await keyboard.down('Alt');
  await app.drag([600, 200], [600, 400]);
  await keyboard.up('Alt');
  await expect(app.field('id')).toHaveValue('hero-1');
  await mouse.click(600, 200);
  await expect(app.field('id')).toHaveValue('hero');

  for (const key of ['Control+A', 'Control+C']) await search.press(key);
  await mouse.click(800, 200);
  await keyboard.press('Control+V');
  await expect(app.field('id')).toHaveValue('typed');
  await mouse.click(600, 400);
  await app.menu('Edit', 'Copy');
  await search.fill('');
  await search.press('Control+V');
  await expect(search).toHaveValue(/<unit id="hero-1"/);

  await page.context().grantPermissions(['clipboard-read']);
  await search.fill('<unit id="from-menu" type="skiff" faction="red"/>');
  for (const key of ['Control+A', 'Control+C']) await search.press(key);
  await app.menu('Edit', 'Paste');
  await expect(app.field('id')).toHaveValue('from-menu');
});

test('links, routes, regions and rocks are drawn, and two fingers pan', async ({ app, page }) => {
  const { keyboard, mouse } = page;
  await openDuel(app);
  await app.place('Lancer', [450, 200]);
  await faction(app, 'Raiders').click();
  await app.place('Skiff', [850, 200]);
  await app.button('Set targets, guards and bases').click();
  await app.drag([450, 200], [850, 200]);
  await expect(app.field('target').first()).toHaveValue('skiff-1');

  await keyboard.press('r');
  for (const x of [400, 500, 600]) await mouse.click(x, x === 500 ? 500 : 420);
  await keyboard.press('Enter');
  await keyboard.press('c');
  await app.drag([720, 430], [780, 430]);
  const radius = Number(await app.field('radius').inputValue());
  await app.drag([780, 430], [840, 430]);
  expect(Number(await app.field('radius').inputValue()) / radius).toBeCloseTo(2, 1);

  await (await app.find('Pebble')).click();
  await keyboard.press('b');
  await app.drag([350, 300], [950, 300]);
  await keyboard.press('m');
  await app.drag([450, 200], [850, 200]);
  await expect(page.locator('.hint')).toContainText(/^[\d,]+ m at 0°/);
  const xml = await saved(app);
  expect(xml.match(/<point /g)).toHaveLength(3);
  expect(xml).toContain('<prop type="pebble"');
  await expect(app.problems).toHaveCount(0);

  await keyboard.press('v');
  await mouse.wheel(-100, -40);
  await mouse.click(550, 240);
  await expect(app.field('id')).toHaveValue('lancer-1');
});
