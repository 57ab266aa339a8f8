import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app';

const AMBUSH = `<scenario name="Ambush" format="1" seed="1">
  <requires mod="drill"/>
  <faction id="blue" name="Guard" player="true"/>
  <faction id="red" name="Raiders"/>
  <unit id="hero" name="Concord" type="lancer" faction="blue" x="-600" y="0"/>
  <unit id="picket" type="skiff" faction="red" x="2400" y="0" heading="180"><orders><hold/></orders></unit>
  <region id="gate" x="600" y="0" radius="400"/>
  <objective id="last" text="Hold out for a minute" score="100"><time after="60"/></objective>
  <objective id="secret" kind="bonus" hidden="true" text="Find the cache"><time after="900"/></objective>
  <trigger id="hail"><when><time after="0"/></when><do><message from="hero" text="All quiet so far."/></do></trigger>
  <trigger id="ambush">
    <when><time after="3"/><any><time after="5"/><in-region region="gate" unit="hero"/></any></when>
    <do><start-mission mission="hunt"/><add variable="alarms" amount="1"/></do>
  </trigger>
  <trigger id="bonus" enabled="false"><when><time after="800"/></when><do><pay faction="blue" amount="250"/></do></trigger>
  <mission id="hunt" name="The hunt" running="false">
    <objective id="clear" kind="secondary" text="Destroy the pirates" score="50"><destroyed/></objective>
    <trigger id="arrive"><when><time after="0"/></when><do><spawn id="pirates" watch="true">
      <unit id="claw" name="Claw" type="skiff" faction="red" x="900" y="-500" heading="150"/>
      <unit id="fang" name="Fang" type="skiff" faction="red" x="1000" y="500" heading="210"/>
    </spawn></do></trigger>
  </mission>
</scenario>`;

test.use({ files: { 'ambush.xml': AMBUSH } });

test('the debugger stops on the very tick, explains a trigger and fires one by hand', async ({
  app,
  page,
}) => {
  const panel = page.getByRole('complementary', { name: 'Debugger' });
  const details = panel.getByRole('region', { name: 'Details' });
  const objectives = page.getByRole('group', { name: 'Objectives' });
  const expectTick = (tick) => expect(page.getByRole('timer')).toHaveAttribute('title', `Tick ${tick}`);
  await app.newScenario();
  await app.open('ambush.xml');
  await expect(app.title).toContainText(/ambush/i);
  await app.menu('Battle', 'Debug');
  await expectTick(0);
  await expect(panel.getByRole('group', { name: 'Arrive' })).toContainText('has not been started');
  await expect(objectives).toContainText('Hold out');
  await expect(objectives).not.toContainText(/cache|pirates/);

  await app.button('Pause when Hail fires').click();
  await app.button('Pause when Ambush fires').click();
  await app.button('Max').click();
  await app.button('Play').click();
  await expect(panel).toContainText('Paused: Hail fired');
  await expectTick(1);
  await expect(page.getByRole('log')).toContainText('Concord: All quiet so far.');
  await app.button('Play').click();
  await expect(panel).toContainText('Paused: Ambush fired');
  await expect(details).toContainText(/true.*5 s.*false.*Concord.*Fired 1 time5\.00 s/);
  await expect(page.getByText('New objective')).toBeVisible();
  await expect(objectives).toContainText('Destroy the pirates');

  await app.button('Fire Bonus').click();
  await expect(page.getByRole('region', { name: 'Events' })).toContainText('Guard receives 250 credits');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await panel.getByLabel('Show').selectOption('dormant');
  await expect(panel).toContainText('Nothing matches.');
  await panel.getByRole('tab', { name: /^Objectives/ }).click();
  await expect(panel.getByRole('group', { name: 'Secret' })).toContainText('hidden');
  await panel.getByRole('tab', { name: 'State' }).click();
  await expect(panel).toContainText(/alarms 1.*Watch list: 2 units, 0 destroyed.*Guard 250/);

  await app.menu('Battle', 'Play again');
  await app.button('Leave').click();
  await expect(panel).toContainText('Paused: Hail fired');
  await expectTick(1);
  await page.keyboard.press('d');
  await expect(panel).toBeHidden();
  await app.button('Play').click();
  const whole = app.run('ambush.xml');
  expect(await app.finish()).toBe(whole.hash);
  await expect(page.getByRole('dialog')).toContainText(new RegExp(`Hold out.*Score ${whole.score}`));
  await expect(page.getByRole('dialog')).not.toContainText('cache');
});
