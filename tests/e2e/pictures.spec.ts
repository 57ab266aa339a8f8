import { rmSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expect, test } from './app';
import { DRILL_MOD, DUEL } from './drill';

const HULLS = 'home/mods/drill/hulls.xml';
const ART = 'home/mods/drill/art/lancer.svg';

const svg = (color: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><path d="M0 0 40 10 0 20z" fill="${color}"/></svg>`;

/** Which of the tests' hues a canvas shows. Nothing else is green or magenta, and blue is the Guard's own. */
function huesOn(within: Locator) {
  return within
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const hues = new Set<string>();
      for (let i = 0; i < data.length; i += 4) {
        const [r, g, b] = data.subarray(i, i + 3);
        if (g > 190 && r < 60 && b < 150) hues.add('green');
        if (g < 90 && r > 150 && b > 200) hues.add('magenta');
        if (Math.abs(r - 0x4d) + Math.abs(g - 0xa3) + Math.abs(b - 0xff) < 30) hues.add('blue');
      }
      return [...hues].sort();
    });
}

test.use({
  files: {
    'duel.xml': DUEL,
    [ART]: svg('#00ff00'),
    [HULLS]: DRILL_MOD[HULLS].replace('mass="1500"', 'mass="1500" image="Art\\Lancer.svg"'),
  },
});

test.beforeEach(({ app }) => app.open('duel.xml'));

test('pictures are drawn, follow their files, and give way to the outline when torn', async ({
  app,
  page,
}) => {
  const table = page.getByRole('application');
  const row = await app.find('Lancer');
  for (const place of [table, row]) await expect.poll(() => huesOn(place)).toEqual(['blue', 'green']);
  app.replace(ART, svg('#ff00ff'));
  for (const place of [table, row]) await expect.poll(() => huesOn(place)).toEqual(['blue', 'magenta']);

  app.write({ [ART]: '<svg' });
  await expect(page.getByRole('alert')).toContainText(/drill\/art\/lancer\.svg cannot be decoded/i);
  await expect.poll(() => huesOn(table)).toEqual(['blue']);

  const png = await page.evaluate(() => {
    const canvas = document.createElement('canvas');
    Object.assign(canvas.getContext('2d')!, { fillStyle: '#00ff00' }).fillRect(0, 0, 300, 150);
    return canvas.toDataURL().split(',')[1];
  });
  app.write({
    'home/mods/drill/pebble.png': Buffer.from(png, 'base64'),
    [HULLS]: DRILL_MOD[HULLS].replace('solid="true"', 'image="pebble.png"'),
  });
  await expect(page.getByRole('alert')).toHaveCount(0);
  await app.place('Pebble', [640, 200]);
  await expect.poll(() => huesOn(table)).toEqual(['blue', 'green']);
});

test('a battle draws pictures, and resumes with outlines when their mod is gone', async ({ app, page }) => {
  const battle = page.getByRole('application', { name: 'Battle' });
  app.run('duel.xml', '--until', '1', '--save', 'early.battle');
  await app.open('early.battle');
  await expect.poll(() => huesOn(battle)).toEqual(['blue', 'green']);

  rmSync(`${app.workspace}/home/mods/drill`, { recursive: true });
  await expect.poll(() => huesOn(battle)).toEqual(['blue']);
  await page.reload();
  await app.open('early.battle');
  await expect.poll(() => huesOn(battle)).toEqual(['blue']);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
