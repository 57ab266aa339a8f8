import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Point } from '../core/math/vector';
import { VIEWPORT, withApp } from './app';
import type * as Baseline from './editor-baseline';
import { frameTimes, pause, timeDrag, timeToShow, timeZoom, type Timing } from './editor-timing';
import { inScratchFolder, median, milliseconds, printTable } from './measure';

declare const baseline: typeof Baseline;

const SPACING = 160;
/** The dragged objects are a block of this many columns and rows in the upper left corner. */
const BLOCK = { columns: 20, rows: 10 };
/** This enlarges the table 20 times, through dots and icons to hulls with turrets. */
const WHEEL_PIXELS = 2000;
const REPEATS = 7;
/** Long enough for the checks and the autosave that follow an edit. */
const SETTLE_MILLISECONDS = 1400;

type Times = Record<string, number | Timing>;

interface Layout {
  objects: Baseline.Plain[];
  width: number;
}

/** The table's size in pixels, and its pixels for each metre. */
interface Frame {
  box: { width: number; height: number };
  scale: number;
}

function layoutOf(count: number): Layout {
  const columns = Math.round(Math.sqrt(count * 2));
  const rows = count / columns;
  const objects = Array.from({ length: count }, (_, index): Baseline.Plain => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return {
      x: (column - (columns - 1) / 2) * SPACING,
      y: (row - (rows - 1) / 2) * SPACING,
      color: column < columns / 2 ? 'blue' : 'red',
      isDragged: column < BLOCK.columns && row < BLOCK.rows,
    };
  });
  return { objects, width: (columns - 1) * SPACING + 60 };
}

function scenarioOf({ objects }: Layout): string {
  const units = objects.map(
    ({ x, y, color }, index) => `  <unit id="u${index}" type="hull" faction="${color}" x="${x}" y="${y}"/>\n`,
  );
  const sides = '  <faction id="blue" player="true"/>\n  <faction id="red"/>\n';
  return `<scenario name="Crowd" format="1">\n  <requires mod="crowd"/>\n${sides}${units.join('')}</scenario>\n`;
}

const SHIP = `<definitions><ship id="hull" name="Crowd hull" extends="core:picket"><hull radius="30"/></ship></definitions>`;
const MOD = '<mod id="crowd" name="Crowd" version="1.0.0" format="1"><requires mod="core"/></mod>';

async function medianOf(time: (turn: number) => Promise<number>): Promise<number> {
  const times = [];
  for (let turn = 0; turn < REPEATS; turn++) {
    times.push(await time(turn));
    await pause(SETTLE_MILLISECONDS);
  }
  return median(times);
}

async function timeApp(page: Page, layout: Layout): Promise<Frame & { times: Times }> {
  const { mouse, keyboard } = page;
  const times: Times = {};
  const table = page.getByRole('application');
  const inspector = page.getByRole('region', { name: 'Inspector' });
  await page.getByRole('button', { name: 'Open…' }).click();
  const row = page.getByRole('button', { name: 'crowd.xml', exact: true });
  await row.hover();
  times.open = await milliseconds(async () => {
    await row.dblclick();
    await page.waitForFunction(() => document.querySelector('[role=application] canvas'));
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  });
  await pause(SETTLE_MILLISECONDS);

  // The app fits the scenario to the table's width, less a margin.
  const box = await table.boundingBox();
  if (!box) throw new Error('The table is not shown.');
  const scale = (box.width - 128) / layout.width;
  const pixelOf = ({ x, y }: Point): Point => ({
    x: box.x + box.width / 2 + x * scale,
    y: box.y + box.height / 2 + y * scale,
  });
  const middle = pixelOf({ x: 0, y: 0 });
  times.pan = await timeDrag(page, middle, 'middle');
  times.zoom = await timeZoom(page, middle, WHEEL_PIXELS);
  await mouse.wheel(0, -Math.round(Math.log(Math.max(1, 0.2 / scale)) / 0.0015));
  await pause(SETTLE_MILLISECONDS);
  times['pan, close'] = await timeDrag(page, middle, 'middle');
  await page.getByRole('button', { name: 'Show everything' }).click();

  times.click = await medianOf(async (turn) => {
    const { x, y } = pixelOf(layout.objects[turn * 2]);
    await mouse.move(x, y);
    const time = await timeToShow(page, 'pointerdown', () => mouse.down());
    await mouse.up();
    await inspector.locator(`input[value="u${turn * 2}"]`).waitFor();
    return time;
  });

  const block = layout.objects.filter(({ isDragged }) => isDragged);
  const [first, last] = [pixelOf(block[0]), pixelOf(block[block.length - 1])];
  await keyboard.press('Escape');
  await mouse.move(first.x - 30, first.y - 30);
  await mouse.down();
  await mouse.move(last.x + (SPACING / 2) * scale, last.y + (SPACING / 2) * scale, { steps: 3 });
  await mouse.up();
  await inspector.getByText('200 units').waitFor();
  times['drag 200'] = await timeDrag(page, first, 'left');
  await keyboard.press('Escape');

  await page.getByLabel('Search the catalog').fill('Crowd hull');
  await page.getByRole('list', { name: 'Types' }).getByRole('button', { name: 'Crowd hull' }).click();
  times.placement = await medianOf(async (turn) => {
    await mouse.move(middle.x + turn * 40, first.y - 40);
    await mouse.down();
    return timeToShow(page, 'pointerup', () => mouse.up());
  });
  await keyboard.press('Escape');
  times.undo = await medianOf(() => timeToShow(page, 'keydown', () => keyboard.press('Control+z')));

  await keyboard.press('Control+Shift+z');
  await pause(100);
  times['longest frame after an edit'] = Math.max(
    ...(await frameTimes(page, () => pause(SETTLE_MILLISECONDS))),
  );
  times.save = await milliseconds(async () => {
    await keyboard.press('Control+s');
    await page.waitForFunction(() => !document.title.startsWith('•'));
  });
  await page.getByText('Saved crowd.xml').waitFor();
  return { times, box, scale };
}

async function timeBaseline(
  page: Page,
  { objects }: Layout,
  { box: { width, height }, scale }: Frame,
): Promise<Partial<Record<string, Timing>>> {
  await page.addScriptTag({ path: join(import.meta.dirname, 'baseline.js') });
  await page.evaluate((given) => baseline.show(...given), [objects, width, height, scale] as Parameters<
    typeof baseline.show
  >);
  await page.locator('canvas').waitFor();
  await pause(SETTLE_MILLISECONDS);
  const middle = { x: width / 2, y: height / 2 };
  const pan = await timeDrag(page, middle, 'left');
  const zoom = await timeZoom(page, middle, WHEEL_PIXELS);
  await page.evaluate(() => baseline.grab());
  return { pan, zoom, 'drag 200': await timeDrag(page, middle, 'left') };
}

async function rowsFor(count: number, folder: string): Promise<string[][]> {
  const layout = layoutOf(count);
  writeFileSync(join(folder, 'crowd.xml'), scenarioOf(layout));
  return withApp(folder, 'crowd', { 'mod.xml': MOD, 'ships.xml': SHIP }, async (page, browser) => {
    const { times, ...frame } = await timeApp(page, layout);
    await page.close();
    const plain = await timeBaseline(await browser.newPage({ viewport: VIEWPORT }), layout, frame);
    return Object.entries(times).map(([name, value]) => {
      const ours = typeof value === 'number' ? { time: value } : value;
      const theirs = plain[name];
      const figures = [
        ours.time,
        theirs?.time,
        theirs && theirs.time / ours.time,
        ours.processor,
        theirs?.processor,
      ];
      return [`${count}`, name, ...figures.map((figure) => figure?.toFixed(1) ?? '')];
    });
  });
}

export async function benchEditor(): Promise<void> {
  const rows = [
    ['Objects', 'Action', 'Sandtable ms', 'Plain react-konva ms', 'Ratio', 'CPU ms a frame', 'Plain CPU'],
  ];
  for (const count of [20_000, 200])
    await inScratchFolder(async (folder) => rows.push(...(await rowsFor(count, folder))));
  printTable('The editor at 1600x900 without a GPU. Gestures: the 95th percentile of frame times', rows);
}
