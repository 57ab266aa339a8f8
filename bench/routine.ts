import type { Browser } from '@playwright/test';
import { VIEWPORT, whileServed, withBrowser } from './app';
import { inScratchFolder, median, printTable } from './measure';
import { USUAL, writeInputs, type Sizes } from './routine-inputs';
import { TOURS } from './routine-tours';
import { Stopwatch, type Lap } from './stopwatch';

const LAUNCHES = 3;
const GOAL_MILLISECONDS = 100;

/**
 * Starts the program and goes on with the work. The first response is the start screen, which can be used at once,
 * and the launch is done when the mods have been read.
 */
async function launch(
  browser: Browser,
  folder: string,
  name: string,
  laps: Map<string, Lap[]>,
  work?: (watch: Stopwatch) => Promise<void>,
): Promise<void> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  page.setDefaultTimeout(120_000);
  const watch = new Stopwatch(page, laps);
  const start = performance.now();
  const read = page
    .waitForEvent('requestfinished', (request) => request.url().includes('api/library'))
    .then(() => performance.now() - start);
  await whileServed(folder, page, async () => {
    await page.waitForFunction(() => document.querySelector('.door'));
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    const response = performance.now() - start;
    watch.note(name, { response, done: Math.max(response, await read), processor: NaN });
    await work?.(watch);
    await page.close();
  });
}

async function lapsOf(browser: Browser, scale: number): Promise<Map<string, Lap[]>> {
  const laps = new Map<string, Lap[]>();
  const sizes = Object.fromEntries(Object.entries(USUAL).map(([key, size]) => [key, size * scale])) as Sizes;
  await inScratchFolder(async (folder) => {
    for (let turn = 0; turn < LAUNCHES; turn++) await launch(browser, folder, 'Launch, core mod alone', laps);
    writeInputs(folder, sizes);
    for (let turn = 1; turn < LAUNCHES; turn++) await launch(browser, folder, 'Launch', laps);
    await launch(browser, folder, 'Launch', laps, async (watch) => {
      for (const tour of TOURS) await tour(watch, sizes, folder);
    });
  });
  return laps;
}

/** Launches give their median, and other actions their longest lap. A star marks a late response. */
function cellsOf(name: string, laps: Lap[] = []): string[] {
  const isLaunch = name.startsWith('Launch');
  return (['response', 'done', 'processor'] as const).map((key) => {
    const times = laps.map((lap) => lap[key]);
    const time = isLaunch ? median(times) : Math.max(...times);
    const isLate = key === 'response' && !isLaunch && time > GOAL_MILLISECONDS;
    return Number.isNaN(time) ? '' : `${time.toFixed(0)}${isLate ? '*' : ''}`;
  });
}

export async function benchRoutine(): Promise<void> {
  const [usual, large] = await withBrowser(async (browser) => [
    await lapsOf(browser, 1),
    await lapsOf(browser, 10),
  ]);
  printTable(
    `Routine actions, in ms. The goal for a response is ${GOAL_MILLISECONDS}, and 1,500 at launch.`,
    [
      ['', 'Usual: response', 'Done', 'CPU', 'Ten times: response', 'Done', 'CPU'],
      ...[...usual].map(([name, laps]) => [name, ...cellsOf(name, laps), ...cellsOf(name, large.get(name))]),
    ],
  );
}
