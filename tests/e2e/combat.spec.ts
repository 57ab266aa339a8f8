import { expect, test, type App } from './app';
import { DUEL } from './drill';
import { SIEGE_FILES } from './siege';

test.use({ files: { ...SIEGE_FILES, 'duel.xml': DUEL } });

/** The siege's events as Node has them, and its result. */
function runSiege(app: App) {
  const result = app.run('siege.xml', '--events', 'events.jsonl');
  const lines = app.read('events.jsonl').trim().split('\n');
  return { result, events: lines.map((line) => JSON.parse(line)) };
}

test('a battle of missiles, hangars, abilities and orders has the hash that Node gives', async ({
  app,
  page,
}) => {
  const { result, events } = runSiege(app);
  const happened = new Set(events.map(({ type, manoeuvre }) => manoeuvre ?? type));
  for (const each of [
    'intercept',
    'launch',
    'recover',
    'ability',
    'perk',
    'module',
    'guard',
    'patrol',
    'capture',
  ])
    expect(happened).toContain(each);

  await app.open('siege.xml');
  await app.button('Play').click();
  await expect(page.getByRole('region', { name: 'Forces' })).toContainText('craft');
  expect(await app.finish()).toBe(result.hash);
});

test('the feed tells of a disabled base, and its panel follows the capture', async ({ app, page }) => {
  const { t } = runSiege(app).events.find(({ unit, status }) => unit === 'keep' && status === 'disabled');
  app.run('siege.xml', '--until', String(t - 0.1), '--save', 'before.battle');
  await app.open('before.battle');
  for (let tick = 0; tick < 5; tick++) await app.button('Step one tick').click();
  await page.getByRole('region', { name: 'Events' }).getByText('Gate is disabled').click();
  await expect(page.getByRole('region', { name: 'Unit' })).toContainText(
    /Keep, (disabled|\d+% captured by Guard)/,
  );
  await app.button('Play').click();
  await app.finish();
  await app.button('Look around').click();
  await expect(
    page.getByRole('region', { name: 'Forces' }).getByRole('group', { name: 'Guard' }),
  ).toContainText('of 3');
  await expect(page.getByRole('region', { name: 'Unit' })).toContainText('Keep, active');
});

test('a clicked carrier shows its stores, and its orders as they are carried out', async ({ app, page }) => {
  app.write({
    'alone.xml': `<scenario environment="murk"><requires mod="siege"/>
      <faction id="blue" player="true" command="flag"/><faction id="red" neutral="true"/>
      <unit id="flag" name="Bastion" type="ark" faction="blue" x="0" y="0">
        <skills tactics="0.25"/>
        <orders><hold seconds="1"/><move x="90000" y="0"/></orders>
      </unit>
      <objective><time after="900"/></objective>
    </scenario>`,
  });
  app.run('alone.xml', '--until', '0.5', '--save', 'alone.battle');
  await app.open('alone.battle');
  await app.tableShown();
  const clear = await app.colorAt([900, 300]);
  expect(clear[2]).toBeGreaterThan(25);

  await page.getByRole('application').click();
  const part = (name: string) => page.getByRole('region', { name: 'Unit' }).getByRole('group', { name });
  await expect(page.getByRole('region', { name: 'Unit' })).toContainText('Bastion command');
  await expect(part('Shield')).toContainText('400 of 400');
  await expect(part('Energy')).toContainText('100 of 100');
  await expect(part('Crew')).toContainText('300 of 300');
  await expect(part('Weapons')).toContainText('mid: Dart 20 of 20 left');
  await expect(part('Hangars')).toContainText('Gnat 0 out, 6 aboard');
  await expect(part('Skills')).toContainText('Weaponry 50%Tactics 25%');
  await expect(part('Sensors')).toContainText('3200 m');
  await expect(part('Orders')).toHaveText('Ordershold 1 smove to 90000, 0');
  await app.button('Play').click();
  await expect(part('Orders')).toHaveText('Ordersmove to 90000, 0');
  await app.button('Close').click();
  await expect(page.getByRole('region', { name: 'Unit' })).toBeHidden();
});

test('New and Open ask before they drop a battle that is not over', async ({ app, page }) => {
  app.run('duel.xml', '--until', '1', '--save', 'early.battle');
  await app.open('early.battle');
  await expect(page.getByRole('timer')).toBeVisible();
  await app.button('Step one tick').click();
  await expect(page).toHaveTitle(/^•/);
  for (const slip of [
    () => app.menu('File', 'New scenario'),
    () => app.open('siege.xml'),
    () => app.open('early.battle'),
    () => app.menu('Battle', 'Play again'),
  ]) {
    await slip();
    await page
      .getByRole('dialog', { name: 'Leave the battle?' })
      .getByRole('button', { name: 'Cancel' })
      .click();
    await expect(page.getByRole('timer')).toHaveText('0:01');
  }
  await app.open('siege.xml');
  await app.button('Leave').click();
  await expect(app.field('name')).toHaveValue('Siege');
});
