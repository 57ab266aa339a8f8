import { expect, test } from './app';

const PORT = `<scenario name="Port"><requires mod="core"/><requires mod="arms"/>
  <faction id="blue" player="true" credits="500"/><faction id="town" name="Town" neutral="true" credits="5000"/>
  <unit id="mule" name="Mule" type="gunboat" faction="blue" order="hold"><cargo item="ore" amount="30"/></unit>
  <unit id="quay" name="Quay" type="quay" faction="town" x="-150">
    <cargo item="reactor-core"/><cargo item="reactor-core" damage="3"/>
    <market><buys item="ore" price="5"/><sells item="shells" price="7" amount="50"/></market>
    <pickup for="blue" item="reactor-core" amount="1" price="200"/>
  </unit>
  <unit id="far" name="Far" type="quay" faction="town" y="3000"><market><buys item="ore" price="9"/></market></unit>
  <faction id="red"/><unit type="quay" faction="red" x="300"/>
  <objective><time after="600"/></objective></scenario>`;

test.use({
  viewport: { width: 960, height: 600 },
  files: {
    'port.xml': PORT,
    'home/mods/arms/mod.xml': '<mod id="arms"/>',
    'home/mods/arms/arms.xml': `<definitions><weapon id="popgun" damage="1" range="500" reload="0.2" ammo="6"/>
      <item id="shells" name="Shells" stackable="true" ammunition="popgun"/><station id="quay"/>
      <ship id="gunboat"><hull cargo="60"/><mount id="gun" weapon="popgun"/></ship></definitions>`,
  },
});

test('the market shows what each button will do, and a second press does no more', async ({ app, page }) => {
  app.run('port.xml', '--until', '5', '--save', 'port.battle');
  await app.open('port.battle');
  await app.button(/^Market/).click();
  const market = page.getByRole('region', { name: 'Market screen' });
  const deals = market.getByRole('group', { name: 'Deals' });

  const amount = market.getByLabel('Amount of Ore to sell');
  await amount.fill('5');
  await app.button('Sell Ore').dblclick();
  await expect(market.getByRole('listitem').filter({ hasText: 'Rearming' })).toContainText('42 credits');
  await app.button('Rearm').click();
  await expect(deals).toContainText('Sell 5 Ore at Quay, then rearm with 6 Shells at Quay');
  await expect(amount).toHaveValue('5');

  await market.getByLabel('Trading with').selectOption('Far');
  await expect(market).toContainText('Dock would drop the order to sell 5 Ore at Quay');

  await market.getByRole('tab', { name: 'Inventory' }).click();
  await app.button('Offer Ore for pickup').click();
  await app.button('Make the offer').click();
  await expect(market.getByRole('list', { name: 'Pickups' }).getByRole('listitem')).toHaveText([
    /^Reactor core #2200 credits each, damage 3 of/,
    /^30 Ore.*Town has no ship to collect it/,
  ]);
});

test('a reward shows in a battle without trade', async ({ app, page }) => {
  app.write({
    'paid.xml': `<scenario><requires mod="arms"/><faction id="blue" player="true"/><unit type="gunboat" faction="blue"/>
      <trigger><when><time after="0"/></when><do><pay faction="blue" amount="1200"/></do></trigger>
      <objective><time after="600"/></objective></scenario>`,
  });
  app.run('paid.xml', '--until', '1', '--save', 'paid.battle');
  await app.open('paid.battle');
  await expect(page.getByRole('group', { name: 'Credits', exact: true })).toHaveText('1,200 credits');
});
