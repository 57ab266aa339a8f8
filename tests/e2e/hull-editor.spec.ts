import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app';

const SHIPS = 'home/mods/yard/ships.xml';
const ships = (mounts: string) =>
  `<definitions>
  <!-- Ours. -->
  <ship id='cutter' extends='picket'>
    <mount id='top' x='+=7'/>${mounts}
  </ship>
</definitions>
`.replaceAll('\n', '\r\n');

test.use({
  files: {
    'home/mods/yard/mod.xml': '<mod id="yard" name="Yard"><requires mod="core"/></mod>',
    [SHIPS]: ships(''),
  },
});

test('the drawing, the form and the text are one document', async ({ app, page }) => {
  await app.button(/^Make a mod/).click();
  await app.button(/^Yard/).click();
  const drawing = page.getByRole('application', { name: 'Drawing' });
  await drawing.locator('canvas').first().waitFor();
  const box = (await drawing.boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];

  await app.drag([x, y], [x + 30, y]);
  const top = page.getByRole('group', { name: 'mount top' });
  await expect(top.getByLabel('x', { exact: true })).toHaveValue(/^\+=1\d$/);
  await page.keyboard.press('Control+z');
  await expect(top.getByLabel('x', { exact: true })).toHaveValue('+=7');

  await app.button('Remove nose').click();
  await expect.poll(() => app.read(SHIPS)).toBe(ships('\n    <mount id="nose" remove="true"/>'));
});

test('a deck is started, painted and given a test run', async ({ app, page }) => {
  await app.button(/^Make a mod/).click();
  await app.button(/^Yard/).click();
  await page.getByRole('tab', { name: 'Deck' }).click();
  await app.button('Start a deck').click();
  await expect.poll(() => app.read(SHIPS)).toContain('<post mark="S" kind="supply"');
  const started = app.read(SHIPS);

  const plan = page.getByRole('application', { name: 'Deck plan' });
  const box = (await plan.boundingBox())!;
  const x = box.x + box.width * 0.7;
  await app.button('Wall').click();
  await app.drag([x, box.y + box.height * 0.25], [x, box.y + box.height * 0.75]);
  const deck = page.getByRole('group', { name: 'Deck', exact: true });
  await expect(deck).toContainText('nobody can walk to the');
  await page.keyboard.press('Control+z');
  await expect.poll(() => app.read(SHIPS)).toBe(started);

  for (const key of ['7', 'ArrowLeft', 'Shift+ArrowLeft']) await plan.press(key);
  await expect.poll(() => app.read(SHIPS)).toMatch(/<row>.*==.*<\/row>/);

  await app.button('Test run').click();
  await expect(page.getByRole('table', { name: 'Rates of fire' })).toContainText(/nose3030100%/);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .include('.hull-view')
    .include('.deck-pane')
    .analyze();
  expect(violations).toEqual([]);
});
