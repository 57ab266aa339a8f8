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

test('a mount that is renamed in the form is renamed in the hulls that inherit it', async ({ app, page }) => {
  const heir = (id) => `<ship id="yawl" extends="skiff"><mount id="${id}" x="+=1"/></ship>`;
  app.write({ [SHIPS]: '<ship id="skiff"><mount id="top"/></ship>', 'home/mods/yard/yawl.xml': heir('top') });
  await app.button(/^Make a mod/).click();
  await app.button(/^Yard/).click();
  await page.getByRole('group', { name: 'mount top' }).getByLabel('id', { exact: true }).fill('bow');
  await page.keyboard.press('Enter');
  await expect.poll(() => app.read('home/mods/yard/yawl.xml')).toBe(heir('bow'));
  await expect(
    page.getByRole('group', { name: 'mount bow' }).getByLabel('id', { exact: true }),
  ).toBeVisible();
});

test('edits that a conflict keeps from the disk outlive a crash', async ({ app, page }) => {
  await app.button(/^Make a mod/).click();
  await app.button(/^Yard/).click();
  await page.route(
    '**/workshop/file',
    (route) => {
      app.write({ [SHIPS]: '<ship id="theirs"/>' });
      return route.continue();
    },
    { times: 1 },
  );
  await page.getByRole('textbox', { name: 'XML text' }).fill('<ship id="mine"/>');
  await expect.poll(() => app.autosaves()).toHaveLength(1);
  await app.kill();
  page.on('dialog', (dialog) => void dialog.accept());
  await app.start();
  await app.button('Recover').click();
  await expect(app.button('Keep mine')).toBeVisible();
  expect(app.read(SHIPS)).toContain('theirs');
  await app.button('Keep mine').click();
  await expect.poll(() => [app.read(SHIPS), app.autosaves()]).toEqual(['<ship id="mine"/>', []]);
});
