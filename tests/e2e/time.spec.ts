import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './app';
import { DUEL } from './drill';

test.use({ files: { 'duel.xml': DUEL } });

test('a player rewinds a won battle, takes over, and the replay ends on the same hash everywhere', async ({
  app,
  page,
}) => {
  const timer = page.getByRole('timer');
  await app.open('duel.xml');
  await app.button('Play').click();
  const first = await app.finish();
  await app.button('Look around').click();
  await page.getByRole('button', { name: /Foe destroyed/ }).waitFor();

  const bar = (await page.locator('.scrubber').boundingBox())!;
  await page.mouse.click(bar.x + bar.width / 4, bar.y + bar.height / 2);

  expect(await page.getByLabel('Hash').textContent()).toBe(first);
  await app.button('Look around').click();

  await page.keyboard.press(',');
  await page.mouse.click(bar.x + bar.width / 4, bar.y + bar.height / 2);
  await expect(timer).toHaveText(/0:[12]\d/);
  expect((await new AxeBuilder({ page }).include('.timeline').analyze()).violations).toEqual([]);
  await app.button('Take over').click();
  await expect(app.button('Take over')).toBeDisabled();
  await expect(page.getByRole('button', { name: /Foe destroyed/ })).toHaveCount(0);
  const second = await app.finish();
  expect(second).not.toBe(first);

  await app.button('Keep the replay').click();
  await expect(page.getByText('The replay is kept')).toBeVisible();
  await app.button('Look around').click();
  await app.menu('File', 'Save replay as…');
  await app.saveAs('mine');
  expect(app.run('mine.replay').hash).toBe(second);
  await page.reload();
  await app.menu('File', 'Saved battles…');
  expect((await new AxeBuilder({ page }).include('.modal').analyze()).violations).toEqual([]);
  await app.button(/^Duel Replay · Victory after [\d:]+ [^·]/).click();
  expect(await app.finish()).toBe(second);

  await app.button('Swap sides').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await app.finish();
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(/^Defeat: Guard won/);
  await app.button('Edit this battle').click();
  await app.selectHero();
});

test('a quick load goes back to the quick save of its own scenario', async ({ app, page }) => {
  const timer = page.getByRole('timer');
  await app.open('duel.xml');
  await app.button('Play').click();
  await app.button('Pause').click();
  await app.button('Step one tick').click();
  await page.keyboard.press('F5');
  const notice = (await page.getByText('Quick save made.').boundingBox())!;
  const modes = (await page.locator('.mode-bar').boundingBox())!;
  expect.soft(notice.y).toBeGreaterThan(modes.y + modes.height);
  const saved = (await timer.getAttribute('title'))!;
  await app.button('Play').click();
  await app.finish();
  await app.button('Look around').click();
  await page.keyboard.press('F9');
  await expect(timer).toHaveAttribute('title', saved);

  await app.button('Back to the editor').click();
  app.write({ 'namesake.xml': DUEL.replace('-600', '-700') });
  await app.open('namesake.xml');
  await expect(app.title).toContainText('namesake.xml');
  await app.button('Play').click();
  await timer.waitFor();
  await page.keyboard.press('F9');
  await expect(page.getByText('This battle has no quick save yet.')).toBeVisible();
});

test('Play again puts a pilot back in the cockpit', async ({ app, page }) => {
  await app.open('duel.xml');
  await app.button('Play').click();
  await app.button(/^Pilot/).click();
  await page.locator('[data-mode=pilot]').waitFor();
  await app.button('Pause').click();
  await app.menu('Battle', 'Play again');
  await app.button('Leave').click();
  await app.button('Pause').waitFor();
  await expect(page.locator('[data-mode=pilot]')).toBeVisible();
});
