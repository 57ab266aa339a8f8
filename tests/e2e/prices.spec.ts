import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { boatsMod } from '../support/priced-mod';
import { expect, test } from './app';

const TWIN = '<ship id="twin" name="Twin" extends="boat" cost="300"/>';

test.use({
  files: { ...boatsMod('home/mods/boats', TWIN), 'home/mods.json': '{"order":["core"],"disabled":["core"]}' },
});

test('prices a ship in the lab, shows what would change, and writes it', async ({ app, page }) => {
  const text = () => readFileSync(join(app.workspace, 'home/mods/boats/more.xml'), 'utf8');
  await app.button(/Balance lab/).click();
  await app.button('Price').click();
  await page.getByRole('combobox', { name: 'Ships and fits' }).selectOption('boats:twin');
  await page.getByLabel('Battles').fill('40');
  await app.button('Run').click();
  const row = page.getByRole('row', { name: /Twin/ });
  await expect(row).toContainText('too dear');
  await expect(page.getByRole('img', { name: /Twin costs 300/ })).toBeVisible();
  const fair = await row.getByRole('cell').nth(2).innerText();

  await app.button('Write 1 cost…').click();
  await expect(page.getByText(`boats:twin: from 300 to ${fair}`)).toBeVisible();
  expect(text()).toBe(TWIN);
  await app.button('Write').click();
  await expect(row).toContainText('written');
  expect(text()).toBe(TWIN.replace('300', fair));
});
