import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Browser, type Page } from '@playwright/test';
import { findChromium } from '../scripts/programs.mjs';

export const VIEWPORT = { width: 1600, height: 900 };

export async function withBrowser<Result>(work: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** Serves the built app on a folder, whose `.home` holds the user's mods, and opens it in a page. */
export async function whileServed<Result>(
  folder: string,
  page: Page,
  work: () => Promise<Result>,
): Promise<Result> {
  const bin = join(import.meta.dirname, '../cli/sandtable.js');
  const server = spawn(process.execPath, [bin, 'serve', '--no-open', '--workspace', folder], {
    env: { ...process.env, SANDTABLE_HOME: join(folder, '.home') },
  });
  const stopped = once(server, 'exit');
  try {
    const [address] = (await once(createInterface(server.stdout), 'line')) as [string];
    await page.goto(address, { waitUntil: 'commit' });
    return await work();
  } finally {
    server.kill();
    await stopped;
  }
}

/** Opens the built app on a folder, with one more mod, in Chromium without a GPU. */
export function withApp<Result>(
  folder: string,
  modId: string,
  modFiles: Record<string, string>,
  work: (page: Page, browser: Browser) => Promise<Result>,
): Promise<Result> {
  const mod = join(folder, '.home', 'mods', modId);
  mkdirSync(mod, { recursive: true });
  for (const [name, text] of Object.entries(modFiles)) writeFileSync(join(mod, name), text);
  return withBrowser(async (browser) => {
    const page = await browser.newPage({ viewport: VIEWPORT });
    return whileServed(folder, page, () => work(page, browser));
  });
}
