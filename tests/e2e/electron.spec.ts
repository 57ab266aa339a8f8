import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, expect, test as base, type ElectronApplication } from '@playwright/test';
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
  base.skip(!executablePath, "Electron's runtime is not installed");
  base.skip(!hasDisplay(), 'There is no display');
}

const SCENARIO = `<scenario name="Quiet watch" format="1" spectate="true"><requires mod="core"/>
  <faction id="blue" player="true"/><faction id="red"/>
  <unit type="dart" faction="blue"/><unit type="wasp" faction="red" x="30000"/></scenario>`;

/** The app, on a scenario. No test can click a native dialog, so the file dialogs and the questions are scripted. */
const test = base.extend<{ home: string; app: ElectronApplication }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  home: async ({}, use, info) => {
    // Without a path, Playwright would download the runtime.
    expect(executablePath, "Electron's runtime must be installed: npx install-electron").toBeDefined();
    const home = info.outputPath('home');
    mkdirSync(home);
    writeFileSync(join(home, 'quiet.xml'), SCENARIO);
    await use(home);
  },
  app: async ({ home }, use) => {
    const env = { ...process.env, SANDTABLE_HOME: home };
    const args = [ROOT, join(home, 'quiet.xml')];
    const app = await _electron.launch({ executablePath, args, env, chromiumSandbox: true });
    await app.evaluate(({ dialog }) => {
      const script = (globalThis.script = { path: '', button: "Don't save", asked: [] });
      dialog.showSaveDialog = async (_, { defaultPath }) => {
        script.asked.push(defaultPath);
        return { canceled: !script.path, filePath: script.path };
      };
      dialog.showMessageBox = async (_, { message, buttons }) => {
        script.asked.push(message);
        return { response: buttons.indexOf(script.button) };
      };
    });
    await expect(await app.firstWindow()).toHaveTitle('Quiet watch – Sandtable');
    await use(app);
    if (app.windows().length === 0) return;
    await willAnswer(app, { button: "Don't save" });
    await app.close();
  },
});

const willAnswer = (app, answers) => app.evaluate((_, given) => void Object.assign(script, given), answers);
const asked = (app) => app.evaluate(() => script.asked);
const isEnabled = (app, id) =>
  app.evaluate(({ Menu }, each) => Menu.getApplicationMenu()?.getMenuItemById(each)?.enabled, id);
const closeWindow = (app) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());

async function choose(app, id) {
  await expect.poll(() => isEnabled(app, id)).toBe(true);
  await app.evaluate(({ Menu }, each) => void Menu.getApplicationMenu().getMenuItemById(each).click(), id);
}

/** The battle runs in a worker, which is loaded from app:// too. */
async function play(app) {
  const page = await app.firstWindow();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('timer')).not.toHaveText(/0:0[01]/);
  return page;
}

test('the desktop app opens a file from its command line and plays it, in a page without Node', async ({
  app,
}) => {
  const page = await play(app);
  expect(page.url()).toBe('app://sandtable/');
  expect(await page.evaluate('[typeof require, typeof desktop]')).toEqual(['undefined', 'object']);
  expect(await app.evaluate(({ app }) => app.commandLine.hasSwitch('enable-sandbox'))).toBe(true);
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isVisible())).toBe(true);
});

test('the native menu edits, as its keys do, but not behind a dialog', async ({ app }) => {
  const page = await app.firstWindow();
  await choose(app, 'select-all');
  await choose(app, 'shortcuts');
  await page.getByRole('dialog').waitFor();
  await expect.poll(() => isEnabled(app, 'duplicate')).toBe(false);
  await page.keyboard.press('Escape');
  await choose(app, 'duplicate');
  await expect(page).toHaveTitle(/^•/);
  await choose(app, 'undo');
  await expect(page).toHaveTitle('Quiet watch – Sandtable');
  await page.keyboard.press('ControlOrMeta+y');
  await expect(page).toHaveTitle(/^•/);
});

test('a report is saved, cancelled or refused, and the notice says which', async ({ app, home }) => {
  const page = await play(app);
  await choose(app, 'report');
  const saveTo = async (path) => {
    const { length } = await asked(app);
    await willAnswer(app, { path });
    await page.getByRole('button', { name: 'Save as Markdown' }).click();
    await expect.poll(() => asked(app)).toHaveLength(length + 1);
  };
  await saveTo('');
  await saveTo(join(home, 'quiet.xml', 'report.md'));
  await expect(page.locator('.notice')).toHaveText([/^Cannot write .*report\.md/]);
  await saveTo(join(home, 'report'));
  await expect(page.getByText('Saved report.md.')).toBeVisible();
  expect(readFileSync(join(home, 'report.md'), 'utf8')).toContain('Quiet watch');
  expect((await asked(app))[0]).toMatch(/quiet-watch-report\.md$/);
});

test('closing in mid-battle asks, stays open if the save fails, and closes once it is saved', async ({
  app,
  home,
}) => {
  const page = await play(app);
  await willAnswer(app, { button: 'Cancel' });
  await closeWindow(app);
  await expect.poll(() => asked(app)).toEqual([expect.stringContaining('Quiet watch')]);
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();

  // A file in the folder's place fails the write as a read-only disk would, on every system.
  writeFileSync(join(home, 'saves'), '');
  await willAnswer(app, { button: 'Save' });
  await closeWindow(app);
  await expect(page.locator('.notice.error')).toContainText('Cannot write');
  rmSync(join(home, 'saves'));
  await Promise.all([app.waitForEvent('close'), closeWindow(app)]);
  expect(readdirSync(join(home, 'saves'))).toContainEqual(expect.stringMatching(/\.battle$/));
});

test('the executable is the command line too, with no display', ({ home }) => {
  writeFileSync(join(home, 'bad.xml'), SCENARIO.replace('"dart"', '"dartt"'));
  const env = { ...process.env, SANDTABLE_HOME: home, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
  expect(
    spawnSync(executablePath, [ROOT, 'validate', 'bad.xml'], { cwd: home, env, encoding: 'utf8' }),
  ).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('did you mean "dart"?'),
  });
});
