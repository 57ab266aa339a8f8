import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Browser, type Page } from '@playwright/test';
import { findChromium } from '../scripts/programs.mjs';

export const VIEWPORT = { width: 1600, height: 900 };

/** Serves the built app on a folder, with one more mod, and opens it in Chromium without a GPU. */
export async function withApp<Result>(
  folder: string,
  modId: string,
  modFiles: Record<string, string>,
  work: (page: Page, browser: Browser) => Promise<Result>,
): Promise<Result> {
  const mod = join(folder, '.home', 'mods', modId);
  mkdirSync(mod, { recursive: true });
  for (const [name, text] of Object.entries(modFiles)) writeFileSync(join(mod, name), text);
  const bin = join(import.meta.dirname, '../cli/sandtable.js');
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
  const server = spawn(process.execPath, [bin, 'serve', '--no-open', '--workspace', folder], {
    env: { ...process.env, SANDTABLE_HOME: join(folder, '.home') },
  });
  const stopped = once(server, 'exit');
  try {
    const [address] = (await once(createInterface(server.stdout), 'line')) as [string];
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.goto(address);
    return await work(page, browser);
  } finally {
    server.kill();
    await Promise.all([stopped, browser.close()]);
  }
}
