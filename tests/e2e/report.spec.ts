import { readFileSync } from 'node:fs';
import { expect, test } from './app';
import { DUEL } from './drill';

test.use({ files: { 'duel.xml': DUEL.replace('id="hero"', 'id="hero" name="&lt;i&gt;Vigil"') } });

test('the report is read during and after a resumed battle, and is saved as the command line writes it', async ({
  app,
  page,
}) => {
  const chapter = (name: string) => page.getByRole('tab', { name }).click();
  const panel = page.getByRole('tabpanel');
  app.run('duel.xml', '--until', '12', '--save', 'early.battle');
  await app.open('early.battle');
  await app.button('Battle report').click();
  await expect(page.getByRole('heading', { name: 'Duel · Unfinished after 0:12' })).toBeVisible();
  await chapter('The battle');
  await expect(panel).toContainText(/<i>Vigil scored \d+ hits? on Foe with ray \(top\)/);
  await page.keyboard.press('Escape');

  await app.button('Play').click();
  await app.finish();
  await app.button('Battle report').click();
  await expect(panel.getByRole('img', { name: 'Strength over time' })).toBeVisible();
  await chapter('Losses');
  await expect(panel.getByText('Last blow')).toBeHidden();
  await panel.locator('summary').click();
  await expect(panel.getByText('Last blow')).toBeVisible();

  for (const [button, name] of [
    ['Save as HTML', 'duel-report.html'],
    ['Save as Markdown', 'duel-report.md'],
  ]) {
    const [download] = await Promise.all([page.waitForEvent('download'), app.button(button).click()]);
    app.run('duel.xml', '--report', name);
    expect(download.suggestedFilename()).toBe(name);
    expect(readFileSync(await download.path(), 'utf8')).toBe(app.read(name));
  }
  await app.button('Close').click();
  await expect(app.button('Rematch')).toBeVisible();
});
