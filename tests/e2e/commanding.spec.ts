import AxeBuilder from '@axe-core/playwright';
import { expect, test, type App, type Pixel } from './app';
import { DUEL } from './drill';

/** Everyone holds still, in a square about the middle of the table. */
const STANDOFF = `<scenario name="Standoff" format="1" seed="1"><requires mod="drill"/>
  <faction id="blue" name="Guard" player="true"/><faction id="red" name="Raiders"/>
  <unit id="ash" name="Ash" type="lancer" faction="blue" x="-250" y="-200" order="hold"/>
  <unit id="elm" name="Elm" type="lancer" faction="blue" x="-250" y="200" order="hold"/>
  <unit id="fox" name="Fox" type="lancer" faction="red" x="250" y="-200" heading="180" order="hold"/>
  <unit id="owl" name="Owl" type="lancer" faction="red" x="250" y="200" heading="180" order="hold"/>
</scenario>`;

test.use({
  files: {
    'standoff.xml': STANDOFF,
    'film.xml': DUEL.replace(' player="true"', '').replace('seed=', 'spectate="true" seed='),
    'home/mods/drill/tub.xml': `<definitions><ship id="tub" name="Tub" class="transport">
      <engine speed="10" acceleration="5" turn-rate="30"/><section id="main" health="2000"/>
      <mount id="top" turret="gun-turret"/><tactics surrender-below="0.95"/>
    </ship></definitions>`,
    'chase.xml': DUEL.replace('"skiff"', '"tub"').replace('x="600"', 'x="0"'),
  },
});

async function openPaused(app: App, name: string, seconds = 0.5) {
  app.run(`${name}.xml`, '--until', String(seconds), '--save', `${name}.battle`);
  await app.open(`${name}.battle`);
  await app.tableShown();
}

/** Opens the standoff, and returns the pixel of a point. The camera frames the ships with 80 m and 64 pixels to spare. */
async function openStandoff(app: App) {
  await openPaused(app, 'standoff');
  const { x, y, width, height } = (await app.page.getByRole('application').boundingBox())!;
  const zoom = (height - 128) / (2 * (200 + 50 + 80)) / 1.4;
  await app.page.keyboard.press('-');
  return (east: number, south: number): Pixel => [x + width / 2 + east * zoom, y + height / 2 + south * zoom];
}

const region = ({ page }: App, name: string) => page.getByRole('region', { name, exact: true });

test('ships that are ordered while paused obey, and Escape backs out step by step', async ({ app, page }) => {
  const { keyboard, mouse } = page;
  const at = await openStandoff(app);
  const panel = region(app, 'Selection');
  const orders = region(app, 'Unit').getByRole('group', { name: 'Orders' });
  await app.button('Command').click();
  await expect(panel).toContainText('select your ships');
  await app.drag(at(-380, -300), at(380, 230));
  await expect(panel.getByRole('heading')).toHaveText('2 ships');
  await keyboard.press('Control+1');
  await app.button('Defensive').click();
  await expect(app.button('Defensive')).toHaveAttribute('aria-pressed', 'true');

  await mouse.click(...at(-250, -200));
  await mouse.click(...at(-50, -200), { button: 'right' });
  await keyboard.down('Shift');
  await mouse.move(...at(250, -200));
  await expect(page.getByText('Then attack Fox')).toBeVisible();
  await mouse.click(...at(250, -200), { button: 'right' });
  await keyboard.up('Shift');
  await expect(orders).toHaveText(/^Ordersmove to -[45]\d, -(19|20)\dattack Fox$/);
  await expect(page.getByRole('timer')).toHaveText('0:00');
  expect((await new AxeBuilder({ page }).setLegacyMode().include('main').analyze()).violations).toEqual([]);

  await mouse.click(...at(0, 0));
  await mouse.dblclick(...at(-250, -200));
  await expect(panel.getByRole('heading')).toHaveText('2 ships');
  await panel.getByRole('button', { name: /^Ash/ }).click({ modifiers: ['Shift'] });
  await mouse.click(...at(-250, -200), { button: 'right' });
  await expect(orders).toHaveText('Ordersguard Ash');
  await keyboard.press('r');
  await expect(orders).toContainText('flee');

  await keyboard.press('1');
  await expect(panel.getByRole('heading')).toHaveText('2 ships');
  await keyboard.press('Escape');
  await expect(panel).toContainText('select your ships');
  await keyboard.press('Escape');
  await expect(app.button('Watch')).toHaveAttribute('aria-pressed', 'true');
  await keyboard.press('Escape');
  await app.button('Cancel').click();

  // The orders stand while the player only watches, and the move is over once the ship is there.
  await mouse.click(...at(-250, -200));
  await expect(orders).toContainText('move');
  await app.button('4×').click();
  await app.button('Play').click();
  await expect(orders).toHaveText('Ordersattack Fox');
});

test('turrets of two ships focus their fire, and say why', async ({ app, page }) => {
  const { keyboard, mouse } = page;
  const at = await openStandoff(app);
  const panel = region(app, 'Selection');
  await mouse.move(...at(-250, 200));
  await expect(page.getByRole('tooltip')).toContainText(/Owl.*its ship's target/);

  await keyboard.press('F2');
  await expect(panel).toContainText('select your turrets');
  await app.drag(at(-380, -300), at(0, 230));
  await expect(panel.getByRole('heading')).toHaveText('2 turrets');
  await mouse.click(...at(250, 200), { button: 'right' });
  await app.button('Offense').click();
  await expect(panel.getByRole('button', { name: /Offense .* Owl/ })).toHaveCount(2);
  for (let tick = 0; tick < 8; tick++) await keyboard.press('.');
  await expect(panel.getByText('Focused on Owl')).toHaveCount(2);
  await mouse.move(...at(-250, -200));
  await expect(page.getByRole('tooltip')).toContainText(/Owl.*ordered/);
  expect((await new AxeBuilder({ page }).setLegacyMode().include('main').analyze()).violations).toEqual([]);

  await keyboard.press('x');
  await expect(panel.getByText('Focused on Owl')).toHaveCount(0);
  for (let tick = 0; tick < 8; tick++) await keyboard.press('.');
  await expect(page.getByRole('tooltip')).toContainText('Fox');
});

test('a battle with no player faction can only be watched', async ({ app, page }) => {
  await openPaused(app, 'film');
  await page.keyboard.press('F1');
  await expect(page.getByRole('group', { name: 'Mode' })).toBeHidden();
  await page.keyboard.press('.');
  await expect(page).toHaveTitle(/^•/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Leave the battle?' })).toBeVisible();
});

test('an offer of surrender waits for the player', async ({ app, page }) => {
  app.run('chase.xml', '--events', 'events.jsonl');
  const events = app.read('events.jsonl').trim().split('\n');
  const { t } = events.map((line) => JSON.parse(line)).find(({ type }) => type === 'surrender');
  await openPaused(app, 'chase', t - 0.1);
  await page.keyboard.press('F1');
  await expect(region(app, 'Selection')).toBeVisible();
  for (let tick = 0; tick < 8; tick++) await page.keyboard.press('.');
  await expect(region(app, 'Surrender')).toContainText('offers to surrender');
  await page.keyboard.press('y');
  await expect(region(app, 'Surrender')).toBeHidden();
  await page.keyboard.press('.');
  await expect(region(app, 'Events')).toContainText(/Foe has surrendered/);
});
