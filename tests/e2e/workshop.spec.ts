import { expect, test } from './app';

const HERON = 'home/mods/yard/ships/heron.xml';

test('a modder makes a mod, draws a ship, mends a typo, tests the ship and places it', async ({
  app,
  page,
}) => {
  await app.button(/^Make a mod/).click();
  await app.button(/^New mod/).click();
  await page.getByLabel('Name of the mod').fill('Yard');
  await page.keyboard.press('Enter');
  await app.button('Add…').click();
  await page.getByLabel('Name', { exact: true }).fill('Heron');
  await app.button('Add').click();

  const text = page.getByRole('textbox', { name: 'XML text' });
  await expect(text).toContainText('id="heron"');
  const drawing = page.getByRole('application', { name: 'Drawing' });
  const box = (await drawing.boundingBox())!;
  await app.button('Place mounts').click();
  await drawing.click({ position: { x: box.width / 2 + 40, y: box.height / 2 } });
  await expect(text).toContainText(/<mount[^>]*heron-turret.*<mount[^>]*heron-turret/);

  await text.getByText('acceleration').dblclick();
  await page.keyboard.insertText('acceleraton');
  await expect(app.button(/^ships\/heron\.xml 1$/)).toBeVisible();
  await app.button('Change to acceleration').click();
  await expect(app.button('ships/heron.xml')).toBeVisible();

  await page.getByRole('tab', { name: 'Test' }).click();
  await app.button('Test now').click();
  await expect(page.getByText(/^Time to kill: \d/)).toBeVisible();

  await app.button('Place in a scenario…').click();
  await app.button(/^Sea trial/).click();
  await expect(app.field('id')).toHaveValue('heron-1');
  expect(app.read(HERON)).toMatch(/acceleration="50"[^]*<mount[^]*<mount/);
  await app.button('Save').click();
  await expect.poll(() => app.read('home/mods/yard/scenarios/sea-trial.xml')).toContain('type="heron"');
});
