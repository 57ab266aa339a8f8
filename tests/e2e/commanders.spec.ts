import { expect, test } from './app';

const LINES = `<scenario name="Lines" format="1" seed="1">
  <requires mod="drill"/>
  <faction id="blue" name="Guard" player="true"/>
  <faction id="red" name="Raiders" commander="admiral"/>
  <deploy faction="blue" x="-6000" y="0" radius="600"/>
  <unit id="vigil" name="Vigil" type="lancer" faction="blue" x="-6000" y="-200"/>
  <unit id="ward" name="Ward" type="lancer" faction="blue" x="-6000" y="200"/>
  <unit id="claw" name="Claw" type="lancer" faction="red" x="6000" y="0" heading="180"/>
</scenario>`;

test.use({ files: { 'lines.xml': LINES } });

test('the player hands ships to a commander, sees its plan, and takes them back', async ({ app, page }) => {
  const selection = page.getByRole('region', { name: 'Selection' });
  const word = selection.getByRole('note', { name: 'Commander' });
  const tile = (name) => selection.getByRole('button', { name });
  const mark = (name) => tile(name).getByRole('img', { name: 'With the commander' });
  await app.newScenario();
  await app.open('lines.xml');
  await expect(app.title).toContainText(/lines/i);
  await app.menu('Battle', 'Play');
  await expect(page.getByRole('region', { name: 'Forces' })).toContainText('Raiders (admiral)');
  await app.button('Select all').click();
  await app.button('Hand over').click();
  await expect(word).toContainText('No orders yet');
  await app.button(/^Start the battle/).click();
  await expect(word).toContainText(', because ');
  await app.button('Pause').click();
  await expect(mark('Vigil')).toBeVisible();

  await app.button('Debugger').click();
  await expect(page.getByRole('list', { name: 'Plans' })).toContainText(
    /Guard, under a veteran.*Vigil.*, because .*Raiders, under an admiral.*Claw.*, because /,
  );
  await page.getByRole('list', { name: 'Plans' }).getByRole('button', { name: /^Claw/ }).click();
  const card = page.getByRole('region', { name: 'Unit', exact: true });
  await expect(card).toContainText('Under an admiral');
  await app.button('Debugger').click();
  await expect(card).not.toContainText(/Under an admiral|Orders/);

  await tile('Vigil').click();
  await page.keyboard.press('h');
  await expect(app.button('Hand over')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+A');
  await expect(mark('Ward')).toBeVisible();
  await expect(mark('Vigil')).toBeHidden();
  await page.keyboard.press('c');
  await expect(mark('Vigil')).toBeVisible();
  await tile('Ward').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Leave these ships to the commander' }).click();
  await expect(word).toBeHidden();
});
