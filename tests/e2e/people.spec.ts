import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app';

test.use({
  files: {
    'drill.xml': `<scenario name="Drill" format="1" seed="1"><requires mod="core"/>
      <faction id="blue" type="concord" player="true"/><faction id="red" type="reavers"/>
      <unit name="Vigil" type="bastion" faction="blue" x="0" y="0" order="hold"/>
      <unit type="wasp" faction="red" x="9000" y="0" order="hold"/>
      <objective text="Drill the crew"><time after="1700"/></objective>
    </scenario>`,
  },
});

test('on the proving ground the double corridor finishes first, and the single one last', async ({
  app,
  page,
}) => {
  await app.button(/^Instant action/).click();
  await page.getByRole('region', { name: 'Proving Ground' }).getByRole('button', { name: 'Play' }).click();
  await app.finish();
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await page.keyboard.press('Escape');
  const marks = page
    .getByRole('region', { name: 'Timeline' })
    .getByRole('button', { name: /target destroyed$/ });
  await expect(marks).toHaveCount(3);
  for (const [place, name] of ['Middle', 'East', 'West'].entries())
    await expect(marks.nth(place)).toHaveAccessibleName(new RegExp(name));
});

test('in People mode, the idle are boxed and sent to a gun, and then released', async ({ app, page }) => {
  const { keyboard, mouse } = page;
  app.run('drill.xml', '--until', '0.1', '--save', 'drill.battle');
  await app.open('drill.battle');
  await app.tableShown();
  await keyboard.press('F2');
  await app.button('Select all').click();
  await expect(page.getByRole('region', { name: 'Selection' })).toContainText('Waits for ammunition');
  await keyboard.press('F4');
  await expect(page.getByRole('region', { name: 'Turret' })).toContainText('waits for ammunition');
  await keyboard.press('F6');
  const panel = page.getByRole('region', { name: 'People' });
  const fore = panel.getByRole('listitem', { name: 'Fore' });
  await expect(fore).toContainText('2 of 2');
  const idle = Number(/(\d+) idle/.exec(await panel.innerText())![1]);
  expect(idle).toBeGreaterThan(0);

  // The ship lies across the middle of the table, with its nose to the right.
  await keyboard.down('Alt');
  await app.drag([350, 200], [930, 520]);
  await keyboard.up('Alt');
  await expect(panel).toContainText(`${idle} idle, ${idle} selected`);

  let x = 680;
  await expect(async () => {
    await mouse.move((x = x < 900 ? x + 15 : 680), 362);
    expect(await page.locator('.pointer-tip').allInnerTexts()).toEqual([`Fore: send ${idle}`]);
  }).toPass({ intervals: [0] });
  await mouse.click(x, 362, { button: 'right' });
  await expect(fore).toContainText(`2 of 2, ${idle} coming`);
  expect((await new AxeBuilder({ page }).setLegacyMode().include('main').analyze()).violations).toEqual([]);
  await app.button('8×').click();
  await app.button('Play').click();
  await expect(fore).toContainText(`${idle} of 2`);
  await app.button('Pause').click();
  await expect(panel).toContainText(' 2 idle');
  await app.button('Release').click();
  await expect(panel).toContainText(`${idle} idle`);
});
