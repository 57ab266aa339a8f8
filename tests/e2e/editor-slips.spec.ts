import { App, expect, test } from './app';
import { DUEL } from './drill';

const RAID = DUEL.replace('y="0"/>', 'y="0" group="van"><orders><hold/></orders></unit>').replace(
  '</scenario>',
  `<trigger id="alarm">
    <when><destroyed group="van"/></when>
    <do><message text="One"/><message text="Two"/><message text="Three"/></do>
  </trigger>
</scenario>`,
);

test.use({ files: { 'raid.xml': RAID } });

test.beforeEach(({ app }) => app.open('raid.xml'));

test('keys that follow an edit of a block or an order do not delete what it is in', async ({ app, page }) => {
  const { keyboard } = page;
  const actions = app.inspector.getByRole('group', { name: 'message' });
  await app.selectHero();
  await app.button('Remove the order').click();
  await keyboard.press('Delete');
  await expect(app.field('id')).toHaveValue('hero');

  await page.getByRole('tab', { name: /^Triggers/ }).click();
  await app.button(/alarm$/).click();
  await actions.getByRole('button', { name: /One/ }).focus();
  await keyboard.press('Delete');
  await keyboard.press('Delete');
  await expect(actions).toHaveCount(2);

  await actions.getByRole('button', { name: /Two/ }).click();
  await app.field('text').fill('Four');
  await keyboard.press('Enter');
  await keyboard.press('Backspace');
  await expect(app.field('text')).toHaveValue('Fou');
  await keyboard.press('Escape');
  await keyboard.press('Backspace');
  await expect(actions).toHaveText([/Four/, /Three/]);

  await actions.last().getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await keyboard.press('Delete');
  await expect(actions).toHaveCount(1);
});

test('a group is renamed from one of its units, and the panels keep their sizes over a battle', async ({
  app,
  page,
}) => {
  const panel = page.getByRole('tabpanel', { name: /^Triggers/ });
  await page.getByRole('tab', { name: /^Triggers/ }).click();
  await app.selectHero();
  const { height } = (await panel.boundingBox())!;
  await app.button('Play').click();
  await app.finish();
  await app.button('Back to the editor').last().click();
  await expect.poll(async () => (await panel.boundingBox())?.height).toBeCloseTo(height, 0);

  await app.button('Rename everywhere').click();
  await page.getByLabel('New name').fill('Front');
  await page.keyboard.press('Enter');
  await app.button('Save').click();
  await expect.poll(() => app.read('raid.xml')).toBe(RAID.replaceAll('"van"', '"front"'));
});

test('at 960x600 every control is in view and uncovered', async ({ app, page }) => {
  await app.selectHero();
  await page.setViewportSize({ width: 960, height: 600 });
  await page.keyboard.press('Control+a');
  await page.keyboard.press('q');
  await page.getByRole('tab', { name: /^Triggers/ }).click();
  app.write({ 'raid.xml': DUEL });
  await expect(app.button('Load the file')).toBeVisible();
  const hidden = await page
    .locator(':is(.top-bar, .table-frame, .logic-bar) :is(button, input):enabled')
    .evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return control.contains(document.elementFromPoint(x + width / 2, y + height / 2))
          ? []
          : control.outerHTML;
      }),
    );
  expect(hidden).toEqual([]);
});

test('another browser is offered the work of a window only once that has closed', async ({
  app,
  page,
  browser,
}) => {
  await app.type('name', 'Mine');
  await expect.poll(() => app.autosaves()).toHaveLength(1);
  const other = new App(await browser.newPage(), app.workspace);
  const offered = other.page.waitForResponse(/api\/autosaves$/);
  await other.page.goto(page.url());
  expect(await (await offered).json()).toEqual([]);

  await page.close();
  await expect
    .poll(async () => (await other.page.request.get(`${other.page.url()}api/autosaves`)).json())
    .toHaveLength(1);
  await other.page.reload();
  await expect(other.page.getByRole('dialog')).toContainText('Recover “Mine”?');
  await other.page.close();
});
