import { expect, test, type App } from './app';
import { DRILL_DEFINITIONS } from './drill';

const HULLS = `<definitions>${DRILL_DEFINITIONS}
  <weapon id="dart" name="Dart" kind="missile" damage="1" range="2000" speed="900" reload="600" ammo="3"/>
  <ability id="duck" name="Duck" cooldown="600"><defend/></ability>
  <ship id="gnat" name="Gnat" class="fighter" cost="40" abilities="duck">
    <hull radius="16" mass="25"/>
    <engine speed="200" acceleration="300" turn-rate="360"/>
    <section id="main" health="500"/>
    <mount id="nose" weapon="gun" x="10" y="0"/>
    <mount id="rail" weapon="dart" x="0" y="0"/>
  </ship>
  <station id="buoy" name="Buoy"><hull radius="60" mass="900"/><section id="main" health="30"/></station>
  <turret id="slow" weapon="gun" turn-rate="90"/>
  <station id="fort" name="Fort">
    <hull radius="60" mass="900"/><section id="main" health="900"/>
    <mount id="top" turret="slow" x="0" y="0"/>
    <mount id="aft" turret="slow" x="-30" y="0" facing="180" arc="20"/>
  </station>
</definitions>`;

/** The buoy cannot move or fire, and is off to starboard: however slow the machine, only the player wins. */
const range = (own: string) => `<scenario name="Range" format="1" seed="1" spectate="true">
  <requires mod="drill"/>
  <faction id="blue" player="true"/><faction id="red"/>
  ${own}
  <unit id="near" name="Near" type="buoy" faction="red" x="0" y="300"/>
</scenario>`;

test.use({
  reducedMotion: 'reduce',
  files: {
    'home/mods/drill/hulls.xml': HULLS,
    'fly.xml': range('<unit id="one" name="One" type="gnat" faction="blue" x="0" y="0"/>'),
    'wing.xml': range(`<unit id="one" name="One" type="gnat" faction="blue" x="0" y="0"/>
      <unit id="two" name="Two" type="gnat" faction="blue" x="-2000" y="0"/>
      <unit id="far" name="Far" type="buoy" faction="red" x="1500" y="0"/>`),
    'man.xml': range('<unit id="fort" type="fort" faction="blue" x="0" y="0"/>'),
  },
});

/** Opens a battle, paused before its first tick, and takes a seat. */
async function sit(app: App, file: string, mode: string) {
  await app.open(file);
  await app.tableShown();
  await app.menu('Battle', 'Debug');
  await app.button(mode).click();
  await expect(app.page.getByRole('region', { name: 'Your ship' })).toBeVisible();
}

/** With reduced motion the seat is in the very middle of the table. */
async function pointToStarboard({ page }: App) {
  const { x, y, width, height } = (await page.getByRole('application').boundingBox()) as DOMRect;
  await page.mouse.move(x + width / 2, y + height / 2 + 120);
}

/** The hands are read once a frame. */
function nextFrames({ page }: App) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

async function step(app: App, ticks: number) {
  await nextFrames(app);
  const clock = app.page.getByRole('timer');
  const from = Number((await clock.getAttribute('title'))?.slice(5));
  for (let tick = from + 1; tick <= from + ticks; tick++) {
    await app.page.keyboard.press('.');
    await expect(clock).toHaveAttribute('title', `Tick ${tick}`);
  }
}

test('a pilot turns to the pointer, and wins with the guns', async ({ app, page }) => {
  await sit(app, 'fly.xml', 'Pilot');
  const ship = page.getByRole('region', { name: 'Your ship' });
  await pointToStarboard(app);
  await page.keyboard.press('t');
  await page.keyboard.press('1');
  await page.keyboard.press('p');
  await page.mouse.click(640, 500, { button: 'right' });
  await expect(ship.getByRole('group', { name: 'Dart' })).toContainText('2 left');
  await expect(ship.getByRole('button', { name: /Duck/ })).toBeDisabled();
  await expect(ship).toContainText('0 m/s');
  await pointToStarboard(app);
  await page.mouse.down();
  await expect(page.getByRole('dialog')).toContainText('Victory');
});

test('a turret follows the pointer at its own rate, and hits what it points at', async ({ app, page }) => {
  await sit(app, 'man.xml', 'Turret');
  const turret = page.getByRole('region', { name: 'Turret' });
  await page.keyboard.press('b');
  await expect(turret).toContainText('aft, 2 of 2');
  await page.keyboard.press('b');
  await expect(turret).toContainText('top, 1 of 2');
  await turret.getByRole('button', { name: 'station' }).click();
  await expect(turret.getByRole('button', { pressed: true })).toHaveText(['Offense', '1. station']);

  await pointToStarboard(app);
  await step(app, 4);
  await expect(turret).toContainText('12° starboard');
  await page.keyboard.press('p');
  await expect(turret).toContainText('90° starboard');
  await page.mouse.down();
  await expect(page.getByRole('dialog')).toContainText('Victory');
});

test('flying keys can be rebound, outrank shortcuts, and are let go with the focus', async ({
  app,
  page,
}) => {
  await page.keyboard.press('Control+,');
  const rebind = async (label: string, from: string, to: string) => {
    const row = page.getByRole('group', { name: label, exact: true });
    await row.getByRole('button', { name: from, exact: true }).click();
    await page.keyboard.press(to);
    return row.getByRole('status');
  };
  await expect(await rebind('Thrust', 'W', 'd')).toContainText(
    'D was taken from “Strafe right”, which now has W.',
  );
  await expect(await rebind('Pause or go on', 'P', '?')).toContainText('belongs to “Keyboard shortcuts”');
  await rebind('Pause or go on', 'P', 'd');
  await app.button('Close').click();
  await expect.poll(() => app.read('home/preferences.json')).toContain('"pause":["D"]');
  await page.reload();

  await sit(app, 'wing.xml', 'Pilot');
  const ship = page.getByRole('region', { name: 'Your ship' });
  await expect(page.getByRole('note', { name: 'Keys' })).toContainText('DASW fly');
  await page.keyboard.down('d');
  await step(app, 2);
  await expect(ship).toContainText('20 m/s');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await step(app, 2);
  await expect(ship).toContainText('20 m/s');
  await expect(app.button('Play')).toHaveAttribute('title', 'Pause or go on (D)');

  await page.keyboard.press('Control+,');
  await app.button('Reset all keys').click();
  await app.button('Close').click();
  await expect(page.getByRole('note', { name: 'Keys' })).toContainText('WASD fly');
});

test('a gamepad flies, cycles targets and jumps to the next ship', async ({ app, page }) => {
  await sit(app, 'wing.xml', 'Pilot');
  const hold = async (axes: number[], button = -1) => {
    await page.evaluate((pad) => Object.assign(navigator, { getGamepads: () => [pad] }), {
      mapping: 'standard',
      axes,
      buttons: Array.from({ length: 16 }, (_, n) => ({ pressed: n === button })),
    });
    await nextFrames(app);
  };
  const [ship, target] = ['Your ship', 'Target'].map((name) => page.getByRole('region', { name }));
  await hold([1, 0, 0, 0], 11);
  await expect(target).toContainText('Far');
  await step(app, 1);
  await expect(ship).toContainText('10 m/s');
  await hold([], 5);
  await expect(target).toContainText('Near');
  await expect(target).toContainText('RB next');
  await hold([], 15);
  await expect(ship).toContainText('Two');
});
