import { expect, test } from './app';

test.use({
  files: {
    'home/mods/yard/mod.xml': '<mod id="yard"/>',
    'home/mods/yard/a.xml': `<definitions>
      <weapon id="popgun" name="Popgun" damage="1" size="small" cost="10" for="yard"/>
      <weapon id="maul" name="Maul" damage="400" size="medium" cost="11" for="yard" pierce="2"/>
      <weapon id="siege" name="Siege gun" size="large" for="yard"/>
      <turret id="popgun" name="Popgun turret" weapon="popgun"/>
      <turret id="maul" name="Maul turret" weapon="maul"/>
      <turret id="siege" name="Siege turret" weapon="siege"/>
      <upgrade id="plating" name="Oak plating" cost="2" for="yard"><section armor="+=300"/></upgrade>
      <ship id="sloop" name="Sloop" tags="yard" cost="100" upgrade-slots="1">
        <section id="main"/>
        <mount id="port" turret="popgun" size="medium" y="-8"/>
        <mount id="starboard" turret="popgun" size="medium" y="8"/>
      </ship>
    </definitions>`,
  },
});

test('a ship is refitted, tested unsaved, saved by name, and there after a restart', async ({
  app,
  page,
}) => {
  const option = (name: RegExp) =>
    page.getByRole('region', { name: 'What fits' }).getByRole('option', { name });
  const cost = page.getByRole('group', { name: 'Cost' });
  await app.button(/^Refit a ship/).click();
  await page.getByLabel('Search the ships').fill('sloop');
  await app.button('Choose Sloop').click();

  await option(/Maul turret.*Pierces 2 hulls/).hover();
  await expect(cost).toContainText('100 → 102');
  await expect(option(/Siege/)).toHaveCount(0);
  await option(/Maul turret/).click();
  await page.getByRole('option', { name: /Maul turret Port/ }).press('End');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listbox', { name: 'Choices for Upgrade 1' })).toBeFocused();
  await option(/Oak plating.*Armor \+300/).click();
  await expect(cost).toHaveText('Cost104+4');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(cost).toHaveText('Cost102+2');
  await app.button('Redo').click();

  await app.button(/^Opponent/).click();
  await app.button('The stock ship').click();
  await app.button('Test fight').click();
  await page.getByLabel('Hash').waitFor();
  await app.button('Back to the refit').last().click();
  await expect(page.getByRole('list', { name: 'Results' })).toContainText('Won against Sloop');

  await page.getByLabel('Preferred range', { exact: true }).fill('1,000 m');
  await app.button('Back').click();
  await app.button('Save').click();
  await page.getByLabel('Name of the fit').fill('Молот <&>');
  await app.button('Save').click();
  await expect(app.title).toHaveText('Sandtable');

  await app.kill();
  await app.start();
  await app.menu('File', 'Refit a ship');
  await app.button(/^Молот <&>/).click();
  await expect(app.title).toHaveText('Sloop, Молот <&>');
  await expect(cost).toHaveText('Cost104+4');
  await expect(page.getByLabel('Preferred range', { exact: true })).toHaveValue('1000');
});
