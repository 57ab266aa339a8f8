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
