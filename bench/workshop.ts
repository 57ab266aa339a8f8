import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { withApp } from './app';
import { writeLargeMod } from './large-mod';
import { inScratchFolder, median, milliseconds, printTable } from './measure';

const KEYSTROKES = 20;

/** Pauses between keystrokes, in turn. The long ones let a key fall on the save, and on the reload that follows it. */
const PAUSES = [150, 150, 650, 150, 750];

/** A character that is typed after some text, and deleted again, and what on the screen must change each time. */
interface Edit {
  label: string;
  /** How far through the mod's files it is, from 0 to 1. */
  place: number;
  after: string;
  key: string;
  watched: string;
}

const DRAWING = '.hull-view canvas';
const MARK = '.cm-lintRange-error';
const COUNT = '.files-pane .tabs .badge';

const EDITS: Edit[] = [
  { label: 'Outline point, until drawn', place: 0.5, after: ' 44,9 30,16 -1', key: '9', watched: DRAWING },
  { label: 'Misspelt reference, until marked', place: 0.5, after: 'turret="tur', key: 'x', watched: MARK },
  {
    label: 'Id that a few files use, until counted',
    place: 0.5,
    after: '<turret id="tur',
    key: 'x',
    watched: COUNT,
  },
  {
    label: 'Id of the most used turret, until counted',
    place: 0,
    after: '<turret id="tur',
    key: 'x',
    watched: COUNT,
  },
];

/** Runs in the page. From the next key's event to the end of the first frame in which some elements look different. */
function watchNextKey(selector: string): { time: Promise<number> } {
  const sample = new OffscreenCanvas(64, 64).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const lookOf = (element: Element): string => {
    if (!(element instanceof HTMLCanvasElement)) return element.outerHTML;
    sample.clearRect(0, 0, 64, 64);
    sample.drawImage(element, 0, 0, 64, 64);
    return new Uint32Array(sample.getImageData(0, 0, 64, 64).data.buffer).join();
  };
  const look = (): string => [...document.querySelectorAll(selector)].map(lookOf).join();
  const before = look();
  const time = new Promise<number>((resolve, reject) => {
    const follow = ({ timeStamp }: Event): void => {
      const waited = (): number => performance.now() - timeStamp;
      requestAnimationFrame(() => {
        if (look() !== before) setTimeout(() => resolve(waited()));
        else if (waited() > 20_000) reject(new Error(`The key did not change ${selector}.`));
        else follow({ timeStamp } as Event);
      });
    };
    addEventListener('keydown', follow, { once: true, capture: true });
  });
  return { time };
}

async function putCursor(page: Page, index: number, after: string): Promise<void> {
  const path = `${Math.floor(index / 100)}/${index}.xml`;
  await page.getByLabel('Search files').fill(path);
  await page.getByRole('button', { name: path, exact: true }).click();
  await page.getByLabel('Search files').fill('');
  const text = page.locator('.cm-content', { hasText: `Yard number ${index},` });
  await text.focus();
  await text.evaluate((content, wanted) => {
    let offset = content.textContent.indexOf(wanted) + wanted.length;
    const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && offset > (walker.currentNode as Text).length)
      offset -= (walker.currentNode as Text).length;
    getSelection()?.collapse(walker.currentNode, offset);
  }, after);
  await pause(1000);
}

async function timeEdit(page: Page, files: number, { place, after, key, watched }: Edit): Promise<string> {
  await putCursor(page, Math.floor(place * files), after);
  const times: number[] = [];
  for (let turn = 0; turn < KEYSTROKES; turn++) {
    const watch = await page.evaluateHandle(watchNextKey, watched);
    await page.keyboard.press(turn % 2 ? 'Backspace' : key);
    times.push(await watch.evaluate(({ time }) => time));
    await pause(PAUSES[turn % PAUSES.length]);
  }
  return `${median(times).toFixed(0)} (${Math.max(...times).toFixed(0)})`;
}

export async function benchWorkshop(): Promise<void> {
  const rows = [[''], ['Opening the mod'], ...EDITS.map(({ label }) => [label])];
  for (const files of [50, 5000]) {
    await inScratchFolder(async (folder) => {
      writeLargeMod(join(folder, '.home', 'mods', 'large'), files);
      const column = await withApp(folder, 'large', {}, async (page) => {
        await page.getByRole('button', { name: /^Make a mod/ }).click();
        const row = page.getByRole('button', { name: /^large/ });
        await row.hover();
        const opening = await milliseconds(async () => {
          await row.click();
          await page.locator('.cm-content').waitFor();
        });
        const cells = [`${files} files`, opening.toFixed(0)];
        for (const edit of EDITS) cells.push(await timeEdit(page, files, edit));
        return cells;
      });
      column.forEach((cell, row) => rows[row].push(cell));
    });
  }
  printTable('The workshop, in ms: the median of a keystroke, and the longest', rows);
}
