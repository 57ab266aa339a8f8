import { expect, test } from './app';

test.use({
  files: {
    'home/mods/yard/mod.xml': '<mod id="yard"/>',
    'home/mods/yard/ships.xml': `<definitions>
      <weapon id="popgun" name="Popgun" damage="1" cost="10" for="yard"/>
      <weapon id="maul" name="Maul" damage="400" cost="30" for="yard"/>
      <turret id="popgun" name="Popgun turret" weapon="popgun"/>
      <turret id="maul" name="Maul turret" weapon="maul"/>
      <ship id="sloop" name="Sloop" tags="yard" cost="100"><mount id="top" turret="popgun"/></ship>
      <faction id="yard" name="Yard" roster="sloop"/>
      <fleet id="watch" name="Harbour watch" faction="yard"><unit type="sloop" count="2"/></fleet>
    </definitions>`,
  },
});

test('a refitted ship is saved in a fleet, and fires its new weapon after a restart', async ({
  app,
  page,
}) => {
  const side = (number: number) => page.getByRole('region', { name: `Side ${number}`, exact: true });
  const openBuilder = async () => {
    await app.button(/^Instant action/).click();
    await app.button(/^Build a skirmish/).click();
    await page.getByLabel('Seed', { exact: true }).fill('7');
  };
  const load = async (number: number, name: string) => {
    await side(number).getByLabel('Load a fleet').click();
    await app.button(`Load ${name}`).click();
  };

  await openBuilder();
  await side(1).getByLabel('Fill in').uncheck();
  await page.getByLabel('Search the ships').fill('sloop');
  await app.button('Add Sloop').dblclick();
  await side(1).getByLabel('Refit Sloop').click();
  await page
    .getByRole('region', { name: 'What fits' })
    .getByRole('option', { name: /Maul turret/ })
    .click();
  await app.button('Use in the fleet').click();
  await page.getByLabel('Name of the fit').fill('Hammer');
  await app.button('Save').click();
  await expect(page.getByLabel('Number of Sloop (Hammer)')).toHaveValue('2');
  await expect(page.getByLabel('Search the ships')).toHaveValue('sloop');
  await side(1).getByLabel('Save the fleet').click();
  await page.getByLabel('Name of the fleet').fill('Hammer & tongs');
  await app.button('Save').click();
  await expect(side(1)).toContainText('Hammer & tongs');

  await app.kill();
  await app.start();
  await openBuilder();
  await load(1, 'Hammer & tongs');
  await expect(side(1).getByRole('group', { name: 'Budget' })).toContainText('240 of');
  await load(2, 'Harbour watch');
  await page.getByLabel('Environment').selectOption('none');
  await app.button('Play').click();
  await app.button(/^Start the battle/).click();
  await app.finish();
  await app.button('Battle report').click();
  await page.getByRole('tab', { name: 'Damage and accuracy' }).click();
  const shots = page.getByRole('row', { name: /^Maul / }).getByRole('cell');
  // Its mounts, its shots and its hits.
  await expect(shots).toContainText(['2', /^[1-9]\d*$/, /^[1-9]\d*$/]);
  await page.keyboard.press('Escape');

  await app.button('Back to the builder').last().click();
  await expect(side(2)).toContainText('Harbour watch');
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('7');
});
