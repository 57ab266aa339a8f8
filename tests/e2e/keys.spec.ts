import { expect, test, type App } from './app';
import { OPEN_RUN } from './blockade-run';
import { DUEL } from './drill';

const { soft } = expect;

test.use({
  reducedMotion: 'reduce',
  files: {
    'duel.xml': DUEL,
    'run.xml': OPEN_RUN,
    // As release 0.1 stored them, the second on a Cyrillic layout.
    'home/preferences.json': '{"keys":{"step":["3"],"report":["Д"],"debugger":["D","Mod+Shift+!"]}}',
  },
});

/** A press as another layout or system sends it. Returns whether the page took it. */
function sends({ page }: App, event: KeyboardEventInit) {
  return page.evaluate(
    (init) =>
      !document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }),
      ),
    event,
  );
}

/** The hands are read once a frame, and commands paint in the next. */
function nextFrames({ page }: App) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

test('in the editor, a shortcut is its key with exactly its modifiers, on any layout', async ({
  app,
  page,
}) => {
  const { keyboard, mouse } = page;
  await app.open('duel.xml');
  await app.selectHero();
  soft(await sends(app, { key: 'e', code: 'KeyE', altKey: true }), 'Alt+E is left to the menu').toBe(false);
  soft(await sends(app, { key: 'f', code: 'KeyF', ctrlKey: true, metaKey: true }), 'Ctrl+Cmd+F').toBe(false);
  await page.getByRole('application').focus();
  await keyboard.press('Shift+E');
  await soft(app.field('heading')).toHaveValue('15');
  // Held, a key that turns goes on, and one that duplicates does not.
  await keyboard.down('e');
  await keyboard.down('e');
  await keyboard.up('e');
  await soft(app.field('heading')).toHaveValue('45');
  for (const repeat of [false, true, true])
    await sends(app, { key: 'd', code: 'KeyD', ctrlKey: true, repeat });
  soft(await sends(app, { key: 'ы', code: 'KeyS', ctrlKey: true }), 'Ctrl+S in Cyrillic').toBe(true);
  await expect.soft.poll(() => app.read('duel.xml').match(/"lancer"/g).length).toBe(2);

  // Electron gives the menu bar an Alt that the page lets pass.
  await page.evaluate(() => {
    window.passed = [];
    addEventListener('keyup', (event) => setTimeout(() => passed.push(!event.defaultPrevented)));
  });
  await keyboard.down('Alt');
  await app.drag([500, 150], [540, 180]);
  await keyboard.up('Alt');
  await mouse.down();
  await keyboard.press('Alt');
  await mouse.up();
  await keyboard.press('Alt');
  await page.waitForFunction(() => passed.length === 3);
  soft(await page.evaluate(() => passed), 'Alt after a drag, during one, and alone').toEqual([
    false,
    false,
    true,
  ]);
});

test('in a battle, every key that Settings takes does its work', async ({ app, page }) => {
  const { keyboard } = page;
  const rebind = async (label: string, from: string, to: string) => {
    const row = page.getByRole('group', { name: label, exact: true });
    await row.getByRole('button', { name: from, exact: true }).click();
    await keyboard.press(to);
    return row;
  };
  await keyboard.press('Control+,');
  await soft(await rebind('Market', 'M', '2')).toContainText('2 was taken from control group 2.');
  await soft(await rebind('Market', 'Add a key', 'ArrowUp')).toContainText(
    '↑ was taken from panning the view.',
  );
  await soft(await rebind('Market', 'Add a key', 'Alt+k')).toContainText('Alt+K');
  await soft(await rebind('Market', 'Add a key', 'Shift+P')).toContainText('Shift+P');
  await soft(await rebind('Brake', 'X', 'Alt+k')).toContainText('without Ctrl, Alt or Cmd');
  await app.button('Close').click();

  app.run('run.xml', '--until', '145', '--save', 'run.battle');
  await app.open('run.battle');
  await app.button('Command').click();
  const market = page.getByRole('region', { name: 'Market screen' });
  for (const [index, key] of ['2', 'ArrowUp', 'Alt+k', 'Shift+P'].entries()) {
    await keyboard.press(key);
    await soft(market, key).toBeVisible({ visible: index % 2 === 0 });
  }
  soft(await sends(app, { key: 'k', code: 'KeyK' }), 'K alone').toBe(false);
  soft(await sends(app, { key: '!', code: 'Digit1', ctrlKey: true, shiftKey: true })).toBe(true);
  await soft(app.button('Debugger')).toHaveAttribute('aria-pressed', 'true');
  await sends(app, { key: 'д', code: 'KeyL' });
  await expect(page.getByRole('dialog')).toContainText('Save as HTML');
});

test('a seat keeps its keys in the past, and an amount keeps only what a number needs', async ({
  app,
  page,
}) => {
  const { keyboard } = page;
  app.run('run.xml', '--until', '145', '--save', 'run.battle');
  await app.open('run.battle');
  await app.tableShown();
  await keyboard.press('m');
  const amount = page.getByLabel('Amount of Ore to sell');
  await amount.focus();
  await keyboard.type('3p');
  await soft(app.button('Pause')).toBeVisible();
  await keyboard.type('p0');
  await soft(app.button('Play')).toBeVisible();
  await soft(amount).toHaveValue('30');
  soft(await sends(app, { key: 'F5', code: 'F5' }), 'F5 saves, and does not reload the tab').toBe(true);
  await page.getByLabel('Search the market').pressSequentially('p');
  await soft(page.getByLabel('Search the market')).toHaveValue('p');
  await keyboard.press('Escape');

  await app.button('Pilot').click();
  const hints = page.getByRole('note', { name: 'Keys' });
  await expect(hints).toBeVisible();
  for (let tick = 0; tick < 3; tick++) {
    await app.button('Step one tick').click();
    await nextFrames(app);
  }
  await keyboard.press(',');
  await expect(hints).toBeHidden();
  await expect(page.getByRole('region', { name: 'Your ship' })).toBeVisible();
  await keyboard.press('d');
  await nextFrames(app);
  await soft(app.button('Debugger')).toHaveAttribute('aria-pressed', 'false');
});

test('Space types in the XML while the pointer rests on the drawing', async ({ app, page }) => {
  app.write({
    'home/mods/yard/mod.xml': '<mod id="yard" name="Yard"><requires mod="core"/></mod>',
    'home/mods/yard/ships.xml': '<ship id="cutter" extends="picket">\n<!--ab-->\n</ship>',
  });
  await app.button(/^Make a mod/).click();
  await app.button(/^Yard/).click();
  const line = page.locator('.cm-line').nth(1);
  await line.click();
  await page.getByRole('application', { name: 'Drawing' }).hover();
  for (const key of ['End', ...Array(4).fill('ArrowLeft'), 'Space']) await page.keyboard.press(key);
  await soft(line).toHaveText('<!--a b-->');
});
