import { wav } from '../support/audio';
import { expect, test, type App } from './app';
import { DUEL } from './drill';

const PLACES = `<definitions>
  <scenery id="jade" radius="70" solid="true" color="#00ff00"/>
  <environment id="reef" scatter="jade" density="12" color="#ff00ff"/>
  <music id="march" file="march.wav" volume="0.5"/>
</definitions>`;

test.use({
  files: {
    'home/mods/drill/places.xml': PLACES,
    // The ships hold still, so the camera does too.
    // They stand far enough apart for the whole disc to be in view.
    'reef.xml': DUEL.replaceAll('600"', '1000"')
      .replace(/(<unit .*)\/>/g, '$1><orders><hold/></orders></unit>')
      .replace('</scenario>', '<region id="r" x="0" y="0" radius="450" environment="reef"/></scenario>'),
  },
});

/** Where the green rocks are in the purple disc, as a share of its size, on a grid. */
function rocks(app: App) {
  return app.page
    .getByRole('application')
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      const data = canvas.getContext('2d')?.getImageData(0, 0, width, height).data ?? [];
      const isRock = (at: number) =>
        data[at * 4 + 1] > data[at * 4 + 2] + 30 && data[at * 4 + 1] > data[at * 4] + 30;
      const isTint = (at: number) =>
        data[at * 4] > data[at * 4 + 1] + 25 && data[at * 4 + 2] > data[at * 4 + 1] + 25;
      let [left, right, top, bottom] = [width, 0, height, 0];
      for (let at = 0; at < width * height; at++) {
        if (!isTint(at)) continue;
        const [x, y] = [at % width, Math.floor(at / width)];
        [left, right, top, bottom] = [
          Math.min(left, x),
          Math.max(right, x),
          Math.min(top, y),
          Math.max(bottom, y),
        ];
      }
      const step = (from: number, to: number, index: number) => Math.round(from + ((to - from) * index) / 40);
      return Array.from({ length: 1600 }, (_, cell) => cell).filter((cell) =>
        isRock(step(top, bottom, Math.floor(cell / 40)) * width + step(left, right, cell % 40)),
      );
    });
}

test("the editor and the battle show a region's tint and the same rocks", async ({ app, page }) => {
  app.write({ 'home/mods/drill/march.wav': wav() });
  await app.open('reef.xml');
  await expect.poll(async () => (await rocks(app)).length).toBeGreaterThan(50);
  const inEditor = await rocks(app);
  const likeness = async () => {
    const now = await rocks(app);
    return now.filter((cell) => inEditor.includes(cell)).length / Math.max(now.length, inEditor.length);
  };
  await app.type('seed', '2');
  await expect.poll(likeness).toBeLessThan(0.6);
  await app.type('seed', '1');
  await app.button('Play').click();

  await expect(page.getByRole('application', { name: 'Battle' })).toBeVisible();
  await expect.poll(likeness).toBeGreaterThan(0.85);
});

test('a crowd is painted sharply, and to the edges, once the view rests', async ({ app, page }) => {
  const props = Array.from(
    { length: 900 },
    (_, i) => `<prop type="jade" x="${(i % 30) * 200}" y="${Math.floor(i / 30) * 200 + 300}"/>`,
  );
  app.write({
    'home/mods/drill/march.wav': wav(),
    'crowd.xml': DUEL.replace('</scenario>', `${props.join('\n')}</scenario>`),
  });
  await app.open('crowd.xml');
  await app.tableShown();
  const picture = () =>
    page
      .getByRole('application')
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => {
        const data =
          canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ??
          new Uint8ClampedArray();
        return data.filter((green, at) => at % 4 === 1 && green > 100 && data[at - 1] < 30).length;
      });
  await expect.poll(picture).toBeGreaterThan(1000);
  const whole = await picture();
  // Aside, the bitmap comes to hold only a part of the crowd.
  await app.drag([400, 300], [960, 300], 'middle');
  await app.button('Zoom in').click();
  await app.type('name', 'Aside');
  await expect.poll(picture).toBeLessThan(whole * 0.9);
  await app.button('Show everything').click();
  await expect.poll(async () => Math.abs((await picture()) / whole - 1)).toBeLessThan(0.02);
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Delete');
  await expect.poll(picture).toBe(0);
});

test('triggers change the sky and the music as the battle goes', async ({ app, page }) => {
  const change = (seconds, actions) =>
    `<trigger><when><time after="${seconds}"/></when><do>${actions}</do></trigger>`;
  const logic =
    change(0, '<change-environment to="reef"/><play-music music="march"/>') +
    change(0.06, '<change-environment/><play-music/>');
  app.write({
    'home/mods/drill/march.wav': wav(),
    'turn.xml': DUEL.replace('</scenario>', `${logic}</scenario>`),
  });
  const audio = page.locator('audio');
  const isPurple = async () => {
    const [red, green] = await app.colorAt([500, 620]);
    return red > green + 5;
  };
  await app.open('turn.xml');
  await app.tableShown();
  await app.menu('Battle', 'Debug');
  await expect(page.getByRole('timer')).toHaveAttribute('title', 'Tick 0');
  expect(await isPurple()).toBe(false);
  await app.button('Step one tick').click();
  await expect(audio).toHaveJSProperty('paused', false);
  await expect.poll(isPurple).toBe(true);
  await app.button('Step one tick').click();
  await expect(audio).toHaveCount(0);
  await expect.poll(isPurple).toBe(false);
});
