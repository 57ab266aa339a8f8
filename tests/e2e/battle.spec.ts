import { expect, test } from './app';
import { DUEL } from './drill';

test.use({ files: { 'duel.xml': DUEL } });

test('a new user places two fleets, saves, reopens, plays, saves the battle and resumes it', async ({
  app,
  page,
}) => {
  await app.newScenario();
  await app.place('Lancer', [520, 260], [520, 360]);
  await app.button(/^Red fleet/).click();
  await app.place('Skiff', [720, 240], [720, 310], [720, 380]);
  await app.button('Save').click();
  await app.saveAs('first');

  await page.reload();
  await app.button(/^first\.xml/).click();
  await expect(app.button(/^Blue fleet/)).toContainText('2 · 400');
  await expect(app.button(/^Red fleet/)).toContainText('3 · 270');
  await app.button('Play').click();
  await expect(page.getByRole('timer')).not.toHaveText(/0:0[01]/);
  await app.button('Save battle…').click();
  await app.saveAs('midway');

  const whole = app.run('first.xml');
  const midway = app.run('midway.battle', '--until', '1');
  expect(midway.outcome).toBe('unfinished');
  expect(midway.units.some(({ shots }) => shots > 0)).toBe(true);
  expect(app.run('midway.battle').hash).toBe(whole.hash);
  await app.button('Play').click();
  expect(await app.finish()).toBe(whole.hash);

  await page.reload();
  await app.open('midway.battle');
  await expect(page.getByRole('timer')).toHaveAttribute('title', `Tick ${midway.ticks}`);
  await app.button('Play').click();
  expect(await app.finish()).toBe(whole.hash);
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(
    new RegExp(`^${whole.outcome}: .* won`, 'i'),
  );
  await app.button('Back to the start').click();
  await expect(app.title).toHaveText('Sandtable');
});

test('a battle steps, changes speed, and leaves the scenario and its history as they were', async ({
  app,
  page,
}) => {
  app.run('duel.xml', '--until', '1', '--save', 'early.battle');
  await app.open('duel.xml');
  await app.type('name', 'Rematch');
  await app.button('Play').click();
  await app.button('Pause').click();
  await page.keyboard.press(']');
  await expect(app.button('2×')).toHaveAttribute('aria-pressed', 'true');
  await app.button('Play').click();
  await app.finish();
  await app.button('Back to the editor').click();
  await app.button('Save').click();
  await expect(app.title).not.toContainText('unsaved');
  expect(app.read('duel.xml')).toBe(DUEL.replace('Duel', 'Rematch'));

  await app.open('early.battle');
  const clock = page.getByRole('timer');
  const { ticks } = app.run('duel.xml', '--until', '1');
  await app.button('Step one tick').click();
  await expect(clock).toHaveAttribute('title', `Tick ${ticks + 1}`);
  await page.keyboard.press('.');
  await expect(clock).toHaveAttribute('title', `Tick ${ticks + 2}`);
  await page.keyboard.press('Escape');
  await app.button('Cancel').click();
  await expect(clock).toHaveAttribute('title', `Tick ${ticks + 2}`);
  await page.keyboard.press('Escape');
  await app.button('Leave').click();
  await app.button('Undo').click();
  await expect(app.field('name')).toHaveValue('Duel');
});

test('instant action plays a shipped battle to the hash that Node gives', async ({ app, page }) => {
  await app.button(/^Instant action/).click();
  await app.button('Back').click();
  await app.button(/^Instant action/).click();
  await page.getByRole('region', { name: 'The Narrows' }).getByRole('button', { name: 'Play' }).click();
  await app.button('Watch').click();
  await app.button(/^Start the battle/).click();
  expect(await app.finish()).toBe(
    app.run(`${import.meta.dirname}/../../mods/core/scenarios/the-narrows.xml`).hash,
  );
});
