import AxeBuilder from '@axe-core/playwright';
import { framing, toScreen } from '../../renderer/canvas/camera';
import { expect, test, type Pixel } from './app';

const ship = (id: string, name: string, speed: number, health: number, gun: string) => `
  <weapon id="${id}" kind="beam" accuracy="1" ${gun} ignore="implausible-value"/>
  <turret id="${id}" weapon="${id}" turn-rate="360"/>
  <ship id="${id}" name="${name}" class="corvette">
    <hull radius="40"/><engine speed="${speed}" acceleration="${speed}" turn-rate="120"/>
    <section id="main" health="${health}"/><mount id="top" turret="${id}"/><tactics retreats="false"/>
  </ship>`;

/**
 * The cutters hold still until they are ordered, and the mortar destroys one every 30 s. From the west none would live
 * to reach it. From the east one volley destroys it. The next is ten minutes later, so the harmless hulks are left, and
 * the claim can wait.
 */
test.use({
  files: {
    'home/mods/flank/mod.xml': '<mod id="flank"/>',
    'home/mods/flank/ships.xml': `<definitions>
      ${ship('cutter', 'Cutter', 40, 1500, 'damage="1100" range="500" reload="600"')}
      ${ship('mortar', 'Mortar', 5, 3000, 'damage="100" range="6000" reload="2"')}
      ${ship('hulk', 'Hulk', 5, 1000, 'damage="0.001" range="400" reload="1"')}
    </definitions>`,
    'flank.xml': `<scenario name="Flank" time-limit="9000"><requires mod="flank"/>
      <faction id="blue" name="Guard" player="true" accepts-surrender="false"/>
      <faction id="red" name="Raiders" commander="veteran" accepts-surrender="false"/>
      ${[100, 300, 500].map((y) => `<unit type="cutter" faction="blue" x="-2500" y="${y}" order="hold"/>`).join('')}
      <unit name="Maw" type="mortar" faction="red" x="1800" y="500" heading="180"/>
      ${[-600, -400].map((y) => `<unit type="hulk" faction="red" x="-500" y="${y}" heading="180"/>`).join('')}
      <deploy faction="blue" x="-2500" y="300" radius="500"/>
      <deploy faction="blue" x="2500" y="-300" radius="500"/>
    </scenario>`,
  },
});

test('a fleet is deployed, beats a veteran by its orders, and claims the victory', async ({ app, page }) => {
  const { keyboard, mouse } = page;
  const deployment = page.getByRole('region', { name: 'Deployment' });
  const selection = page.getByRole('region', { name: 'Selection' });
  expect(app.run('flank.xml').outcome).toBe('defeat');

  await app.open('flank.xml');
  await app.tableShown();
  await app.button('Play').click();
  await expect(deployment).toBeVisible();
  expect((await new AxeBuilder({ page }).include('.deployment').analyze()).violations).toEqual([]);
  // The camera frames both zones, clear of the 260 pixels of panels at the left.
  const table = (await page.getByRole('application').boundingBox())!;
  const size = { ...table, zoom: 1 };
  const view = { ...size, ...framing(size, { left: -3000, top: -800, right: 3000, bottom: 800 }, 260) };
  const at = (east: number, south: number): Pixel => {
    const { x, y } = toScreen(view, { x: east, y: south });
    return [table.x + x, table.y + y];
  };

  await app.drag(at(-2900, -100), at(-2100, 700));
  await keyboard.press('Control+1');
  await expect(app.button('Group 1: 3 ships')).toBeVisible();
  await app.drag(at(-2500, 300), at(2400, -100));
  for (let turn = 0; turn < 8; turn++) await keyboard.press('e');
  await mouse.move(...at(1800, 500));
  await expect(page.getByText('Attack Maw')).toBeVisible();
  await mouse.click(...at(1800, 500), { button: 'right' });
  await expect(selection).toContainText('attack Maw');
  await expect(page.getByRole('timer')).toHaveText('0:00');

  await app.button('8×').click();
  await app.button(/^Start the battle/).click();
  await expect(deployment).toBeHidden();
  await app.button(/^Claim victory/).click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName(/^Victory/);

  // The rematch finds the fleet in the east.
  await app.button('Rematch').click();
  await expect(deployment).toBeVisible();
  await app.drag(at(2050, -700), at(2950, 300));
  await expect(selection.getByRole('heading')).toHaveText('3 ships');
  await keyboard.press('Enter');
  await expect(page.getByRole('timer')).not.toHaveText('0:00');
});
