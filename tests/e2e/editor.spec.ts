import { type App, expect, type Pixel, test } from './app';

test.beforeEach(({ app }) => app.newScenario());

async function position(app: App) {
  return { x: Number(await app.field('x').inputValue()), y: Number(await app.field('y').inputValue()) };
}

/** The point of the table under a pixel, found by placing a ship there and taking it back. */
async function pointAt(app: App, pixel: Pixel) {
  await app.place('Skiff', pixel);
  const point = await position(app);
  await app.button('Undo').click();
  return point;
}

test('the table pans, and zooms at the pointer', async ({ app, page }) => {
  const corner = await pointAt(app, [400, 200]);
  const other = await pointAt(app, [800, 200]);
  await page.mouse.move(400, 200);
  await page.mouse.wheel(0, -500);
  expect(await pointAt(app, [400, 200])).toEqual(corner);
  expect((await pointAt(app, [800, 200])).x - corner.x).toBeLessThan((other.x - corner.x) / 2);

  await app.drag([400, 200], [600, 300], 'middle');
  await page.keyboard.down('Space');
  await app.drag([600, 300], [700, 450]);
  await page.keyboard.up('Space');
  expect(await pointAt(app, [700, 450])).toEqual(corner);
});

test('a ship is selected, moved, rotated and deleted, and each step is undone and redone', async ({
  app,
  page,
}) => {
  await app.place('Lancer', [500, 300]);
  const start = await position(app);
  await page.mouse.click(800, 450);
  await expect(app.inspector.getByRole('heading', { level: 2 })).toHaveText('scenario');
  await page.mouse.click(500, 300);
  await expect(app.field('id')).toHaveValue('lancer-1');

  await app.drag([500, 300], [600, 300]);
  const moved = await position(app);
  expect(moved.x).toBeGreaterThan(start.x);
  expect(moved.y).toBe(start.y);
  await app.drag([640, 300], [600, 450]);
  await expect(app.field('heading')).toHaveValue('90');
  await page.keyboard.press('e');
  await expect(app.field('heading')).toHaveValue('105');
  await page.keyboard.press('Delete');
  await expect(app.button(/^Blue fleet/)).toContainText('0 · 0');

  for (let step = 0; step < 4; step++) await page.keyboard.press('Control+z');
  expect(await position(app)).toEqual(start);
  await page.keyboard.press('Control+Shift+z');
  await app.button('Redo').click();
  expect(await position(app)).toEqual(moved);
  await expect(app.field('heading')).toHaveValue('90');
});

test('a ship dragged from the catalog lands where it is dropped', async ({ app, page }) => {
  const wanted = await pointAt(app, [500, 300]);
  const row = await app.find('Lancer');
  await row.hover();
  await page.mouse.down();
  await page.mouse.move(500, 300, { steps: 4 });
  await page.mouse.up();
  await expect(app.field('id')).toHaveValue('lancer-1');
  expect(await position(app)).toEqual(wanted);
  await expect(row).toHaveAttribute('aria-pressed', 'false');
});

test('a problem blocks Play, and selects its culprits on a click', async ({ app, page }) => {
  await expect(app.problems).toContainText([/playable/]);
  await app.place('Lancer', [500, 300], [506, 300], [700, 300]);
  await app.button('Play').click();
  await expect(page.getByRole('status')).toContainText('under Problems');
  await expect(page.getByRole('timer')).toHaveCount(0);

  await app.problems.filter({ hasText: 'lancer-2 overlaps lancer-1' }).click();
  await expect(app.inspector.getByRole('heading', { level: 2 })).toHaveText('2 units');
  await page.keyboard.press('Delete');
  await expect(app.problems).toHaveText([/nobody has an enemy/]);
  await page.keyboard.press('Control+a');
  await expect(app.field('id')).toHaveValue('lancer-3');
});

test('the inspector writes good values, and refuses bad ones with the reason', async ({ app, page }) => {
  await app.place('Lancer', [500, 300], [500, 400]);
  await app.type('id', 'lancer-1');
  await expect(app.inspector.getByRole('alert')).toHaveText('there is already a unit "lancer-1"');
  await app.field('id').press('Escape');
  await expect(app.field('id')).toHaveValue('lancer-2');
  await expect(app.inspector.getByRole('alert')).toHaveCount(0);
  await app.type('x', 'far');
  await expect(app.inspector.getByRole('alert')).toContainText('number');
  await app.type('x', '250');
  await app.field('type').selectOption({ label: 'Skiff (drill)' });
  await app.field('faction').selectOption({ label: 'Red fleet' });
  await app.field('name').fill('<b>Fox & "Hound"');
  await page.keyboard.press('Control+s');
  await app.saveAs('edited');
  expect(app.run('edited.xml', '--until', '0').units[1]).toMatchObject({
    id: 'lancer-2',
    name: '<b>Fox & "Hound"',
    type: 'skiff',
    faction: 'red',
    x: 250,
  });
});

test('a faction is added, renamed, made the player, and deleted with its ships', async ({ app }) => {
  await app.button('Edit Red fleet').click();
  await app.type('id', 'foes');
  await app.button('Add a faction').click();
  // Red is free as an id now, but its colour is taken.
  await expect(app.field('id')).toHaveValue('gold');
  await app.type('name', 'Pirates');
  await app.field('player').check();
  await app.place('Skiff', [500, 300]);
  await expect(app.button(/^Pirates/)).toHaveText(/you.*1 · 90/);
  await expect(app.button(/^Blue fleet/)).not.toContainText('you');

  await app.button('Edit Pirates').click();
  await app.button('Delete').click();
  await expect(app.button(/^Pirates/)).toHaveCount(0);
  await app.button('Save').click();
  await app.saveAs('peace');
  expect(app.read('peace.xml')).not.toContain('<unit');
});
