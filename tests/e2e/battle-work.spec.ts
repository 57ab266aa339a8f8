import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type App } from './app';
import { DUEL } from './drill';

/** Nothing ever happens in it, but for what the player does. */
const QUIET = `<scenario name="Quiet" seed="1"><requires mod="core"/>
  <faction id="blue" player="true" credits="50"/><faction id="port" neutral="true" credits="500"/>
  <unit type="hauler" faction="blue" x="0" y="0"><cargo item="ore" amount="5"/></unit>
  <unit type="colony" faction="port" x="900" y="0"><market><buys item="ore" price="5"/></market></unit>
  <objective><credits faction="blue" at-least="60"/></objective>
</scenario>`;

test.use({ files: { 'duel.xml': DUEL, 'quiet.xml': QUIET } });

async function startPaused(app: App, file: string) {
  await app.open(file);
  await app.tableShown();
  await app.menu('Battle', 'Debug');
  await app.page.getByRole('timer').waitFor();
}

test('neither a held trigger nor a change of mode loses a finished battle', async ({ app, page }) => {
  const { keyboard } = page;
  await startPaused(app, 'duel.xml');
  await app.button('Turret').click();
  await page.locator('[data-mode=turret]').waitFor();
  await keyboard.down('Space');
  await keyboard.press('Escape');
  await app.button('Max').dispatchEvent('click');
  await keyboard.press('p');
  const hash = await page.getByLabel('Hash').textContent();
  await keyboard.down('Space');
  await keyboard.up('Space');
  // A gunner who taps the key is as slow to stop.
  await keyboard.press('a');
  await keyboard.press('Space');
  await app.button('Keep the replay').click();
  await expect(page.getByLabel('Hash')).toHaveText(hash!);

  const end = page.locator('.timeline > .faint');
  const length = await end.textContent();
  await app.button('Watch it again').click();
  await app.button('Pause').click();
  for (const mode of ['Command', 'Watch', 'Pilot', 'Turret', 'Weapons']) {
    await app.button(mode).click();
    await page.locator(`[data-mode=${mode.toLowerCase()}]`).waitFor();
    await expect(end).toHaveText(length!);
  }
  await expect(page.getByText('This is the past.')).toBeVisible();
  await app.button('Play').click();
  expect(await app.finish()).toBe(hash);
});

test('every way out of a battle that is under way asks, until it is saved', async ({ app, page }) => {
  const { keyboard } = page;
  const question = page.getByRole('dialog', { name: 'Leave the battle?' });
  const isReloadGuarded = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await startPaused(app, 'duel.xml');
  await keyboard.press('F1');
  await page.locator('[data-mode=command]').waitFor();
  await keyboard.press('F5');
  await page.getByText('Quick save made.').waitFor();
  expect(await isReloadGuarded()).toBe(false);
  // Without an order, the player has only watched.
  await keyboard.press('Control+a');
  await keyboard.press('h');
  await expect.poll(isReloadGuarded).toBe(true);
  await keyboard.press('.');
  await expect(page.getByRole('timer')).toHaveAttribute('title', 'Tick 1');
  expect(await isReloadGuarded()).toBe(true);
  for (const slip of [
    () => app.button('Back to the editor').click(),
    () => app.button('Start screen').click(),
    () => keyboard.press('F9'),
    () => app.menu('Battle', 'Rematch'),
    () => app.menu('Battle', 'Edit this battle'),
    () => app.menu('File', 'Mods'),
    () =>
      app
        .button('Saved battles…')
        .click()
        .then(() => app.button(/^Duel Quick save/).click()),
  ]) {
    await slip();
    await question.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByRole('timer')).toHaveAttribute('title', 'Tick 1');
  }
  await app.button('Save battle…').click();
  await app.saveAs('mine');
  await expect.poll(isReloadGuarded).toBe(false);

  await keyboard.press('.');
  await expect(page.getByRole('timer')).toHaveAttribute('title', 'Tick 2');
  await app.button('Start screen').click();
  await app.button('Save and leave').click();
  await app.button('Saved battles…').click();
  await app.button(/^Duel Saved battle · Under way at 0:00 [^·]/).click();
  await expect(page.getByRole('timer')).toHaveAttribute('title', 'Tick 2');
});

test('saves are listed by their battle, and a double-click on a bin moves one to the trash', async ({
  app,
  page,
}) => {
  app.write({ 'home/saves/torn.battle': '{"kind":' });
  app.run('duel.xml', '--until', '5', '--save', 'home/saves/a.battle');
  app.run('duel.xml', '--save', 'home/saves/b.battle');
  const files = () => readdirSync(join(app.workspace, 'home/saves'), { recursive: true }).map(String);
  const rows = page.getByRole('dialog').getByRole('listitem');
  await app.button('Saved battles…').click();
  await rows
    .first()
    .getByRole('button', { name: /^Delete/ })
    .dblclick();
  await expect.poll(files).toContainEqual(expect.stringMatching(/^\.trash.*b\.battle$/));
  await expect(rows).toContainText([
    /Moved to the trash/,
    /Duel.*Under way at 0:05/,
    /torn\.battle.*cut short/,
  ]);
  await app.button('Undo').click();
  await expect(rows.first()).toContainText(/Duel.*Victory after \d:\d\d/);
  expect(files()).toEqual(expect.arrayContaining(['a.battle', 'b.battle', 'torn.battle']));
});

test('a watcher who opens the market takes command, and the battle waits for them', async ({ app, page }) => {
  await startPaused(app, 'quiet.xml');
  await page.keyboard.press('m');
  await app.button('Max').click();
  await app.button('Play').click();
  await expect(page.getByRole('timer')).toHaveText(/^([2-9]|\d\d):/);
  await expect(page.locator('[data-mode=command]')).toBeAttached();
});
