import AxeBuilder from '@axe-core/playwright';
import { expect, test, type App } from './app';
import { DUEL } from './drill';

const MANY = Array.from(
  { length: 1000 },
  (_, i) =>
    `  <trigger id="t${i}"><when><time after="${i}"/></when><do><message text="Line ${i}"/></do></trigger>\n`,
).join('');

test.use({
  files: {
    'alone.xml': DUEL.replace(/ *<unit id="foe".*\n/, ''),
    'many.xml': DUEL.replace('</scenario>', `${MANY}</scenario>`),
  },
});

function handsOn(app: App) {
  const item = (name: string) => app.page.getByRole('menuitem', { name, exact: true });
  return {
    item,
    block: (name: string) => app.inspector.getByRole('group', { name, exact: true }),
    rows: app.page.getByRole('list', { name: 'Triggers and objectives' }).getByRole('button'),
    async open(name: string) {
      await app.open(name);
      await app.tableShown();
      await app.page.getByRole('tab', { name: /^Triggers/ }).click();
    },
    async add(what: string, kind: string) {
      await app.button(`Add ${what}`).first().click();
      await item(kind).click();
    },
  };
}

test('an ambush is built from menus with the mouse, and fires in the battle', async ({ app, page }) => {
  const { item, block, rows, open, add } = handsOn(app);
  await open('alone.xml');
  await app.button('Trigger').click();
  await expect(rows.getByLabel('Error')).toBeVisible();

  await add('a condition', 'time');
  await block('time').getByRole('button', { name: 'More' }).click();
  await item('Put inside “any”').click();
  await add('a condition', 'in region');
  await page.keyboard.press('Escape');
  await expect(page.getByText('Click in a region')).toBeHidden();
  await app.button('Pick a region on the table').click();
  await app.drag([600, 300], [690, 300]);
  await expect(app.field('region')).toHaveValue('region-1');
  await app.button('Pick a unit on the table').click();
  await page.mouse.click(636, 312);
  await expect(app.field('unit')).toHaveValue('hero');

  await add('an action', 'spawn');
  await app.button(/wedge/i).click();
  await page.getByLabel('Ships in a formation').fill('3');
  await (await app.find('Skiff')).click();
  await page.mouse.click(860, 220);
  await app.button('Done').click();
  await app.button('Add an action').click();
  await item('message').click();
  await app.type('text', 'Pirates at the gate!');
  await expect(rows).toHaveText(
    /When 30 s have passed or Hero enters Region 1, spawn Fleet 1, then say “Pirates at the gate!”/,
  );
  await expect(rows.getByLabel('Error')).toBeHidden();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await app.button('Save').click();
  await expect(app.title).not.toContainText('unsaved');
  expect(app.read('alone.xml')).toMatch(
    /<spawn id="fleet-1">(\n {8}<unit [^>]*faction="red"[^>]*>){3}\n {6}<\/spawn>/,
  );
  await app.button('Play').click();
  await expect(app.inspector).toBeHidden();
  await expect(page.getByText('Pirates at the gate!').first()).toBeVisible();
});

test('a thousand triggers are searched, reordered and dragged into a mission', async ({ app, page }) => {
  const { rows, open } = handsOn(app);
  await open('many.xml');
  await expect(rows.first()).toContainText('Line 0');
  expect(await rows.count()).toBeLessThan(50);
  await rows.first().click();
  await page.keyboard.press('Alt+ArrowDown');
  await expect(rows.nth(1)).toContainText('Line 0');
  await app.button('Mission').click();
  await expect(rows.last()).toBeInViewport();
  await rows.filter({ hasText: 'Line 998' }).dragTo(rows.last());
  await page.getByLabel('Search the triggers').fill('line 998');
  await expect(rows).toHaveText([/mission-1/, /Line 998/]);
});
