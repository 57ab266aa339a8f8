import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app';

test('a bounty hunt is previewed, edited and played', async ({ app, page }) => {
  const briefing = page.getByRole('region', { name: 'Briefing' });
  const seed = page.getByRole('dialog').getByLabel('Seed');
  await app.button(/^Bounty hunt/).click();
  await seed.fill('many');
  await expect(briefing).toContainText('The seed must be a whole number');
  await expect(app.button('Play')).toBeDisabled();
  await seed.fill('7');
  await page.getByRole('dialog').getByLabel('Difficulty').selectOption('easy');
  await page.getByLabel('Hunts').fill('2');
  await expect(briefing).toContainText('the contract is for 2 hunts');
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('[role=dialog]').analyze();
  expect(violations).toEqual([]);
  const title = await briefing.locator('strong').innerText();
  await app.button('Open in the editor').click();
  await expect(app.field('name')).toHaveValue(title);
  await expect(page.getByText('No problems.')).toBeVisible();

  await app.menu('File', 'Save as…');
  await app.saveAs('hunt.xml');
  await app.menu('File', 'New bounty hunt…');
  await seed.fill('7');
  await page.getByRole('dialog').getByLabel('Difficulty').selectOption('easy');
  await page.getByLabel('Hunts').fill('2');
  await app.button('Play').click();
  expect(await app.finish()).toBe(app.run('hunt.xml').hash);
});
