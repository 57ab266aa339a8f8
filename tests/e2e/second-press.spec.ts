import { expect, test } from './app';
import { DUEL } from './drill';

test.use({ files: { 'duel.xml': DUEL } });

test('a second click or a held key does no more than the first press', async ({ app, page }) => {
  const { keyboard, mouse } = page;
  const dialog = page.getByRole('dialog');
  const steps = page.getByRole('list', { name: 'History' }).getByRole('listitem');
  await app.open('duel.xml');
  await page.getByRole('tab', { name: 'History' }).click();
  await app.button('Add a faction').dblclick();
  await expect(steps).toHaveCount(2);

  // An icon of the toolbar counts both clicks.
  await app.button('Add a faction').click();
  await app.button('Undo').dblclick();
  await expect(app.title).toHaveText('Duel duel.xml');
  await app.button('Redo').click();

  // A key that is held as a question comes up does not answer it.
  for (const key of ['Enter', 'Space']) {
    await page.getByRole('application').focus();
    await keyboard.down(key);
    await keyboard.press('Control+n');
    await expect(dialog.getByRole('button', { name: 'Save', exact: true })).toBeFocused();
    await keyboard.down(key);
    await keyboard.up(key);
    await app.button('Cancel').click();
    expect(app.read('duel.xml')).toBe(DUEL);
  }

  // The second click on a dialog's button does not reach the table under it.
  await (await app.find('Skiff')).click();
  await keyboard.press('Control+n');
  const { x, y } = (await app.button('Cancel').boundingBox())!;
  await mouse.dblclick(x + 5, y + 5);
  await expect(dialog).toBeHidden();
  await expect(steps.filter({ hasText: /unit|Skiff/i })).toHaveCount(0);
  await mouse.click(x + 40, y + 5);
  await expect(steps.filter({ hasText: /unit|Skiff/i })).toHaveCount(1);
});

test('dice count every click', async ({ app, page }) => {
  const { mouse } = page;
  const seed = page.getByLabel('Seed', { exact: true });
  const rollThrice = async (dice: string) => {
    await app.button(dice).hover();
    for (const clickCount of [1, 2, 3]) {
      // No roll gives this.
      await seed.fill('none');
      await mouse.down({ clickCount });
      await mouse.up({ clickCount });
      expect(await seed.inputValue()).toMatch(/^\d+$/);
    }
  };
  await app.button(/^Bounty hunt/).click();
  await page.getByRole('region', { name: 'Briefing' }).getByRole('strong').waitFor();
  await rollThrice('Another');
  await app.button('Cancel').click();
  await app.button(/^Instant action/).click();
  await app.button(/skirmish/i).click();
  await rollThrice('Another seed');
});
