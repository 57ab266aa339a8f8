import { expect, test } from './app';

const SHIPS = 'home/mods/yard/ships.xml';
const BATTLE = 'home/mods/yard/battle.xml';
const battle = (type) =>
  `<scenario>\r\n  <faction id="blue"/>\r\n  <unit type="${type}" faction="blue"/>\r\n</scenario>\r\n`;

test.use({
  files: {
    'home/mods/yard/mod.xml': '<mod id="yard" name="Yard"><requires mod="core"/></mod>',
    [SHIPS]: '<ship id="skiff">\n  <engine sped="140"/>\n</ship>\n',
    [BATTLE]: battle('skiff'),
  },
});

test('a modder mends a typo, completes an element, renames an id and undoes that', async ({ app, page }) => {
  const { keyboard } = page;
  await app.button(/^Make a mod/).click();
  await app.button(/^Yard/).click();
  const text = page.getByRole('textbox', { name: 'XML text' });

  await text.locator('.cm-lintRange-error').click();
  await page
    .getByRole('group', { name: 'Quick fixes' })
    .getByRole('button', { name: 'Change to speed' })
    .click();
  await keyboard.press('End');
  await keyboard.type('\n<tact');
  await page.getByRole('option', { name: 'tactics' }).click();
  await expect(text).toContainText('<engine speed="140"/>  <tactics/>');

  await text.getByText('skiff').click();
  await keyboard.press('F2');
  await page.getByLabel('New id').fill('sloop');
  await keyboard.press('Enter');
  await expect(page.getByText('2 places in 2 files')).toBeVisible();
  expect(app.read(BATTLE)).toBe(battle('sloop'));

  await text.press('ControlOrMeta+z');
  await expect.poll(() => app.read(BATTLE)).toBe(battle('skiff'));
  await expect.poll(() => app.read(SHIPS)).toContain('"skiff"');
});
