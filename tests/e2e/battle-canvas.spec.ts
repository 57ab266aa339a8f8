import { expect, test } from './app';

const ships = Array.from(
  { length: 8 },
  (_, i) => `<unit name="Long Patience ${i}" type="drill:skiff" faction="blue" x="${i * 200}" y="0"/>`,
);
const scenario = (enemyAt: number) => `<scenario name="Line" format="1">
  <requires mod="drill"/>
  <faction id="blue" player="true"/><faction id="red"/>
  ${ships.join('')}<unit type="drill:skiff" faction="red" x="700" y="${enemyAt}"/>
</scenario>`;

test.use({ files: { 'near.xml': scenario(300), 'far.xml': scenario(9000) } });

for (const [file, namesAll] of [
  ['near.xml', true],
  ['far.xml', false],
] as const)
  test(`names in a battle are left out only where they would overlap: ${file}`, async ({ app, page }) => {
    // The debugger takes 400 pixels of this.
    await page.setViewportSize({ width: 1680, height: 720 });
    await app.open(file);
    await app.tableShown();
    await app.menu('Battle', 'Debug');
    await expect(page.getByRole('timer')).toBeVisible();
    const namesDrawn = () =>
      page.evaluate(async () => {
        const context = document
          .querySelector<HTMLCanvasElement>('[role=application] canvas')
          ?.getContext('2d');
        const spans = new Map<string, number[]>();
        if (!context) return [];
        await new Promise(requestAnimationFrame);
        context.fillText = (text, x) => {
          const half = context.measureText(text).width / 2;
          if (text.startsWith('Long')) spans.set(text, [x - half, x + half]);
        };
        await new Promise(requestAnimationFrame);
        return [...spans.values()].toSorted(([a], [b]) => a - b);
      });
    await expect.poll(async () => (await namesDrawn()).length).toBeGreaterThan(0);
    const spans = await namesDrawn();
    expect(spans.length === ships.length).toBe(namesAll);
    expect(spans.filter(([left], i) => i > 0 && left < spans[i - 1][1])).toEqual([]);
  });
