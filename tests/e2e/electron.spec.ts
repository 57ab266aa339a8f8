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
// A machine that is there to run this test must not pass by skipping it.
if (!process.env.SANDTABLE_TEST_ELECTRON) {
  test.skip(!executablePath, "Electron's runtime is not installed");
  test.skip(!hasDisplay(), 'There is no display');
}

const SCENARIO = `<scenario name="Quiet watch" format="1"><requires mod="core"/>
  <faction id="blue" player="true"/><faction id="red"/>
  <unit type="dart" faction="blue"/><unit type="wasp" faction="red" x="3000"/></scenario>`;

test('the desktop app opens a file from its command line and plays it, in a page without Node', async () => {
  // Without a path, Playwright would download the runtime.
  expect(executablePath, "Electron's runtime must be installed: npx install-electron").toBeDefined();
  const home = test.info().outputPath('home');
  const file = join(home, 'quiet.xml');
  mkdirSync(home);
  writeFileSync(file, SCENARIO);
  const env = { ...process.env, SANDTABLE_HOME: home };
  const app = await _electron.launch({ executablePath, args: [ROOT, file], env, chromiumSandbox: true });
  try {
    const page = await app.firstWindow();
    await expect(page).toHaveTitle('Quiet watch – Sandtable');
    expect(page.url()).toBe('app://sandtable/');
    expect(await page.evaluate('[typeof require, typeof desktop]')).toEqual(['undefined', 'object']);
    expect(await app.evaluate(({ app }) => app.commandLine.hasSwitch('enable-sandbox'))).toBe(true);
    const hasOpen = () => app.evaluate(({ Menu }) => !!Menu.getApplicationMenu()?.getMenuItemById('open'));
    await expect.poll(hasOpen).toBe(true);

    // The battle runs in a worker, which is loaded from app:// too.
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(page.getByRole('timer')).not.toHaveText(/0:0[01]/);
  } finally {
    await app.close();
  }
});
