import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import { hasDisplay } from '../../cli/display';

const ROOT = join(import.meta.dirname, '../..');
const PACKAGE = join(ROOT, 'node_modules/electron');

/** Importing the electron package would start a download, so this reads the note that a download leaves. */
function installedRuntime() {
  const note = join(PACKAGE, 'path.txt');
  const runtime = existsSync(note) && join(PACKAGE, 'dist', readFileSync(note, 'utf8'));
  return runtime && existsSync(runtime) ? runtime : undefined;
}

const executablePath = installedRuntime();
test.skip(!executablePath, "Electron's runtime is not installed");
test.skip(!hasDisplay(), 'There is no display');

test('the desktop app opens a file from its command line, in a page without Node', async () => {
  const home = test.info().outputPath('home');
  const file = join(home, 'quiet.xml');
  mkdirSync(home);
  writeFileSync(file, '<scenario name="Quiet watch" format="1"/>');
  const env = { ...process.env, SANDTABLE_HOME: home };
  const app = await _electron.launch({ executablePath, args: [ROOT, file], env });
  try {
    const page = await app.firstWindow();
    await expect(page).toHaveTitle('Quiet watch – Sandtable');
    expect(page.url()).toBe('app://sandtable/');
    expect(await page.evaluate('[typeof require, typeof desktop]')).toEqual(['undefined', 'object']);
    const hasOpen = () => app.evaluate(({ Menu }) => !!Menu.getApplicationMenu()?.getMenuItemById('open'));
    await expect.poll(hasOpen).toBe(true);
  } finally {
    await app.close();
  }
});
