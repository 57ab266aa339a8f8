import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, JSHandle, Page } from '@playwright/test';
import { TICK, ticksIn } from '../core/sim/clock';
import { withApp } from './app';
import { timeThrust, watchFrames, type Watch } from './battle-watch';
import { frameTimes, pause } from './editor-timing';
import { fleets } from './fleets';
import { inScratchFolder, median, printTable } from './measure';

const SHIPS = 2000;
const WARM_UP_SECONDS = 5;
const VIEW_MILLISECONDS = 4000;
/** Each view, and how many times it enlarges the one before. */
const VIEWS = {
  'All of it': 1,
  '2 times closer': 2,
  '3 times': 1.5,
  '5 times': 5 / 3,
  '10 times': 2,
  '20 times': 2,
};
const PRESSES = 40;
/** The battle times, in minutes, at which the heap is read. */
const MINUTES = [2, 3, 4, 5, 6];
const MOD = '<mod id="fleets" name="Fleets" version="1.0.0" format="1"/>';

async function reach(page: Page, watch: JSHandle<Watch>, seconds: number): Promise<void> {
  const given = [watch, ticksIn(seconds)] as const;
  await page.waitForFunction(([{ frame }, tick]) => frame.tick >= tick, given, { timeout: 300_000 });
}

async function open(page: Page): Promise<JSHandle<Watch>> {
  await page.getByRole('button', { name: 'Open…' }).click();
  await page.getByRole('button', { name: 'fleets.xml', exact: true }).dblclick();
  await page.getByRole('application').waitFor();
  const watch = await watchFrames(page);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByRole('timer').waitFor();
  await reach(page, watch, WARM_UP_SECONDS);
  return watch;
}

async function timeView(page: Page, browser: Browser, watch: JSHandle<Watch>): Promise<string[]> {
  const [tools, system] = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()];
  await tools.send('Performance.enable');
  const read = async (): Promise<Record<'main' | 'all' | 'tick' | 'now' | 'shots' | 'ships', number>> => ({
    main: Number(
      (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')?.value,
    ),
    all: (await system.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    ),
    ...(await watch.evaluate(({ frame }) => ({
      tick: frame.tick,
      now: performance.now() / 1000,
      shots: frame.shots.count,
      ships: frame.units.status.filter((status) => status === 0).length,
    }))),
  });
  const before = await read();
  const times = await frameTimes(page, () => pause(VIEW_MILLISECONDS));
  const after = await read();
  const seconds = after.now - before.now;
  const rate = (1000 * times.length) / times.reduce((sum, time) => sum + time);
  const eachFrame = (used: number): string => ((1000 * used) / (rate * seconds)).toFixed(1);
  return [
    `${after.ships}`,
    `${Math.min(before.shots, after.shots)}`,
    (((after.tick - before.tick) * TICK) / seconds).toFixed(2),
    rate.toFixed(1),
    `${((100 * times.filter((time) => time <= 20).length) / times.length).toFixed(1)}%`,
    eachFrame(after.main - before.main),
    eachFrame(after.all - before.all),
  ];
}

async function timeInput(page: Page, watch: JSHandle<Watch>): Promise<string[][]> {
  const times = [];
  for (let press = 0; press < PRESSES; press++) {
    times.push(await timeThrust(page, watch));
    // The presses fall on all parts of a tick.
    await pause(100 + ((press * 7) % 33));
  }
  const row = (name: string, time: number): string[] => [
    name,
    time.toFixed(0),
    (time / 1000 / TICK).toFixed(2),
  ];
  return [['', 'ms', 'Ticks'], row('Median', median(times)), row('Longest', Math.max(...times))];
}

async function readHeap(page: Page, watch: JSHandle<Watch>): Promise<string[][]> {
  const tools = await page.context().newCDPSession(page);
  const rows = [['Battle minute', 'Objects MB', 'Buffers MB', 'DOM MB']];
  await page.getByRole('button', { name: 'Max', exact: true }).click();
  for (const minute of MINUTES) {
    await reach(page, watch, minute * 60);
    // Frames that arrive after the collection would count as growth.
    await page.keyboard.press('p');
    await pause(300);
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize, embedderHeapUsedSize } = await tools.send('Runtime.getHeapUsage');
    rows.push([
      `${minute}`,
      ...[usedSize, backingStorageSize, embedderHeapUsedSize].map((bytes) => (bytes / 1e6).toFixed(1)),
    ]);
    await page.keyboard.press('p');
  }
  return rows;
}

export async function benchBattle(): Promise<void> {
  const { types, units } = fleets(SHIPS, 'mingled');
  // A little faster than in the other benchmarks, so that the shots never fall under three a ship.
  const ships = types.replace('reload="0.9"', 'reload="0.8"');
  const sides = '<faction id="blue" player="true"/><faction id="red"/>';
  await inScratchFolder(async (folder) => {
    writeFileSync(
      join(folder, 'fleets.xml'),
      `<scenario name="Fleets" format="1"><requires mod="fleets"/>${sides}${units.replaceAll('type="', 'type="fleets:')}</scenario>`,
    );
    await withApp(folder, 'fleets', { 'mod.xml': MOD, 'ships.xml': ships }, async (page, browser) => {
      const watch = await open(page);
      const rows = [
        [
          'View',
          'Ships',
          'Shots',
          'Battle time / real',
          'Frames a second',
          'Within 20 ms',
          'Main thread ms',
          'All CPU ms',
        ],
      ];
      await page.getByRole('application').hover();
      for (const [name, factor] of Object.entries(VIEWS)) {
        if (factor > 1) await page.mouse.wheel(0, -Math.round(Math.log(factor) / 0.0015));
        await pause(500);
        rows.push([name, ...(await timeView(page, browser, watch))]);
      }
      await page.getByRole('button', { name: 'Pilot', exact: true }).click();
      await pause(1500);
      rows.push(['Piloting', ...(await timeView(page, browser, watch))]);
      printTable('A battle at 1600x900 without a GPU. Processor times are for each frame', rows);
      printTable('From a key press to the frame that shows it', await timeInput(page, watch));
      await page.getByRole('button', { name: 'Watch', exact: true }).click();
      printTable("The page's heap at Max speed, after collecting garbage", await readHeap(page, watch));
    });
  });
}
