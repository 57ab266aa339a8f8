import { readFileSync } from 'node:fs';
import { expect, test } from './app';
import { DUEL } from './drill';

test.use({ files: { 'duel.xml': DUEL } });

test('studies the scenario on the table before and after an unsaved edit, and watches a run', async ({
  app,
  page,
}) => {
  const study = async () => {
    await app.button('Study in the balance lab').click();
    await page.getByLabel('Runs', { exact: true }).first().fill('8');
    await app.button('Run').click();
  };
  await app.open('duel.xml');
  await study();
  await expect(page.getByRole('region', { name: 'Win rates' })).toContainText(/Guard\s*100.0%/);

  await app.button('Back to the editor').click();
  await app.selectHero();
  await app.type('x', '-900');
  await study();
  await expect(page.getByRole('region', { name: 'Before and after' })).toContainText('On the same 8 seeds');

  const saved = page.waitForEvent('download');
  await app.button('Save as JSON').click();
  const {
    study: { series },
    comparison,
  } = JSON.parse(readFileSync(await (await saved).path(), 'utf8'));
  expect(comparison).toMatchObject({ runs: 8, isSame: false });

  await app.button(/^Seed 3/).click();
  expect(await app.finish()).toBe(series[0].runs[2].hash);
  await app.button('Back to the lab').click();
  await expect(app.button(/^Seed 3/)).toBeVisible();
});
