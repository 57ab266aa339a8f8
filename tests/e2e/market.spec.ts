import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app';
import { OPEN_RUN } from './blockade-run';

test.use({
  files: {
    // The crews would sell the ore in the end, so their order to do so is taken out.
    'run.xml': OPEN_RUN.replace('<trade at="ember" sell="ore"/>', ''),
  },
});

test('the blockade run is won by selling ore by hand', async ({ app, page }) => {
  expect(app.read('run.xml')).not.toContain('<trade');
  app.run('run.xml', '--until', '145', '--save', 'run.battle');
  await app.open('run.battle');
  const credits = page.getByRole('group', { name: 'Credits', exact: true });
  await expect(credits).toContainText('300 credits');

  await page.keyboard.press('m');
  const market = page.getByRole('region', { name: 'Market screen' });
  const wares = market.getByRole('list', { name: 'Wares' }).getByRole('listitem');
  const deals = market.getByRole('group', { name: 'Deals' });
  await expect(market).toContainText('Docked');
  expect((await new AxeBuilder({ page }).include('.market').analyze()).violations).toEqual([]);
  const corner = { clip: { ...(await wares.first().boundingBox()), width: 200 } };
  const uncovered = await page.screenshot(corner);
  await page.keyboard.press('Control+,');
  await page.getByRole('dialog').waitFor();
  expect((await page.screenshot(corner)).equals(uncovered), 'the market lies over a dialog').toBe(false);
  await page.keyboard.press('Escape');
  await app.button('Buys').click();
  await market.getByLabel('What I can trade').check();
  await expect(wares).toHaveText([/^Ore/, /^Medicine/, /^Drill head/]);
  await market.getByLabel('Search the market').fill('ore');
  await expect(wares).toHaveCount(1);

  await app.button('Sell Ore').click();
  await expect(deals).toContainText('Sell 150 Ore at Ember Colony');
  await market.getByLabel('Ship', { exact: true }).selectOption('Small Change');
  await market.getByLabel('Amount of Ore to sell').fill('50');
  await app.button('Sell Ore').click();
  await expect(deals).toContainText('Sell 50 Ore at Ember Colony');

  await app.button('Play').click();
  await app.finish();
  await expect(page.getByRole('dialog').getByRole('heading').first()).toContainText('Victory');
  await page.keyboard.press('Escape');
  await expect(credits).toContainText('1,300 credits');
  await market.getByRole('tab', { name: 'Ledger' }).click();
  await expect(market).toContainText('Small Change sold 50 Ore to Ember Colony');
});
