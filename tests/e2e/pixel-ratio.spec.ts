import { expect, test } from './app';
import { DUEL } from './drill';

test.use({ files: { 'duel.xml': DUEL } });

test('every canvas follows the window to a display of another density', async ({ app, page }) => {
  const session = await page.context().newCDPSession(page);
  const moveTo = async (ratio: number) => {
    const display = { width: 1280, height: 720, deviceScaleFactor: ratio, mobile: false };
    await session.send('Emulation.setDeviceMetricsOverride', display);
    // Under emulation, media queries are looked at again only when something else changes too.
    for (const colorScheme of ['dark', 'light'] as const) await page.emulateMedia({ colorScheme });
    const ratios = () =>
      page
        .locator('canvas:visible')
        .evaluateAll((all) => [...new Set(all.map((each) => Math.round(each.width / each.clientWidth)))]);
    await expect.poll(ratios).toEqual([ratio]);
  };
  await app.open('duel.xml');
  await app.tableShown();
  await moveTo(2);
  await moveTo(3);
  // This table is made after the move.
  await app.menu('Battle', 'Debug');
  await app.button('Command').click();
  await page.getByRole('img', { name: 'Radar' }).waitFor();
  await moveTo(3);
  await moveTo(1);
});
