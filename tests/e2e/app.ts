import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { test as base, expect, type Page } from '@playwright/test';
import { DRILL_MOD } from './drill';

export { expect };

const BIN = join(import.meta.dirname, '../../dist/cli/sandtable.js');

/** A pixel of the window. */
export type Pixel = [x: number, y: number];

/** The built app in a browser, with a workspace and a home of its own. */
export class App {
  readonly env: NodeJS.ProcessEnv;
  private server?: { process: ChildProcess; stopped: Promise<unknown> };

  constructor(
    readonly page: Page,
    readonly workspace: string,
  ) {
    this.env = { ...process.env, SANDTABLE_HOME: join(workspace, 'home') };
  }

  /** Launches the program, and goes to its address. */
  async start() {
    const server = spawn(process.execPath, [BIN, 'serve', '--no-open', '--workspace', this.workspace], {
      env: this.env,
    });
    this.server = { process: server, stopped: once(server, 'exit') };
    const [address] = await once(createInterface(server.stdout), 'line');
    await this.page.goto(address);
  }

  /** Ends the program as a crash would. */
  async kill() {
    this.server?.process.kill('SIGKILL');
    await this.server?.stopped;
  }

  /** Writes files into the workspace. The user's mods are under `home/mods`. */
  write(files: Record<string, string | Uint8Array>) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.workspace, name)), { recursive: true });
      writeFileSync(join(this.workspace, name), text);
    }
  }

  /** Saves as vim does: the old file steps aside, and a new one takes its name. */
  replace(name: string, text: string) {
    const path = join(this.workspace, name);
    writeFileSync(`${path}.swp`, text);
    renameSync(path, `${path}~`);
    renameSync(`${path}.swp`, path);
    rmSync(`${path}~`);
  }

  read(name: string) {
    return readFileSync(join(this.workspace, name), 'utf8');
  }

  /** The autosaved copies. */
  autosaves() {
    const folder = join(this.workspace, 'home/autosave');
    return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  }

  /** What `sandtable run --json` says of a file in the workspace. */
  run(name: string, ...options: string[]) {
    const args = [BIN, 'run', '--json', name, ...options];
    return JSON.parse(
      execFileSync(process.execPath, args, { cwd: this.workspace, env: this.env, encoding: 'utf8' }),
    );
  }

  /** A button, in the dialog if one is open. */
  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async menu(menu: string, item: string) {
    await this.page.getByRole('menuitem', { name: menu, exact: true }).click();
    await this.page.getByRole('menuitem', { name: item, exact: true }).click();
  }

  get inspector() {
    return this.page.getByRole('region', { name: 'Inspector' });
  }

  get problems() {
    return this.page.getByRole('list', { name: 'Problems' }).getByRole('listitem');
  }

  get title() {
    return this.page.getByRole('heading', { level: 1 });
  }

  /** A value of the selected type's merged definition. */
  value(name: string) {
    return this.inspector.getByRole('group', { name, exact: true });
  }

  /** A row of the Mods screen. */
  mod(name: string) {
    return this.page.getByRole('listitem', { name, exact: true });
  }

  field(label: string) {
    return this.inspector.locator('.field').getByLabel(label, { exact: true });
  }

  /** Commits text to a field and leaves it, so that the next keys are the table's. */
  async type(label: string, text: string) {
    await this.field(label).fill(text);
    await this.field(label).press('Enter');
    await this.page.locator(':focus').evaluateAll((boxes) => boxes.forEach((box) => box.blur()));
  }

  /** Searches the catalog, and returns the row. */
  async find(name: string) {
    await this.page.getByLabel('Search the catalog').fill(`${name} drill`);
    return this.page.getByRole('list', { name: 'Types' }).getByRole('button', { name });
  }

  async place(name: string, ...pixels: Pixel[]) {
    await (await this.find(name)).click();
    for (const pixel of pixels) await this.page.mouse.click(...pixel);
    await this.page.keyboard.press('Escape');
  }

  async drag(from: Pixel, to: Pixel, button: 'left' | 'middle' = 'left') {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down({ button });
    await mouse.move(...to, { steps: 3 });
    await mouse.up({ button });
  }

  async newScenario() {
    await this.button(/^Edit a battle/).click();
    await this.tableShown();
  }

  async tableShown() {
    await this.page.getByRole('application').locator('canvas').first().waitFor();
  }

  /** The red, green and blue of the table's lowest canvas at a pixel of the window. */
  colorAt(pixel: Pixel) {
    return this.page
      .getByRole('application')
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        return [...(canvas.getContext('2d')?.getImageData(x - left, y - top, 1, 1).data ?? [])].slice(0, 3);
      }, pixel);
  }

  /** Selects the first unit of a duel, which stands left of the middle. */
  async selectHero() {
    await this.tableShown();
    await this.drag([280, 100], [630, 500]);
    await expect(this.field('id')).toHaveValue('hero');
  }

  async open(name: string) {
    await this.menu('File', 'Open…');
    await this.button(name).dblclick();
  }

  /** Answers the dialog that asks where to save. */
  async saveAs(name: string) {
    await this.page.getByLabel('File name').fill(name);
    await this.button('Save').click();
    await expect(this.page.getByText(`Saved ${name}`)).toBeVisible();
  }

  /** Runs the battle on the screen to its end, and returns the hash that the result shows. */
  async finish() {
    await this.button('Max').click();
    return this.page.getByLabel('Hash').textContent();
  }
}

/** Gives each test an `app` on its start screen. An uncaught error or a breach of the CSP fails the test. */
export const test = base.extend<{ files: Record<string, string>; app: App }>({
  files: [{}, { option: true }],
  app: async ({ page, files }, use) => {
    const app = new App(page, realpathSync(mkdtempSync(join(tmpdir(), 'sandtable-'))));
    app.write({ ...DRILL_MOD, ...files });
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error.stack)));
    await page.addInitScript(() =>
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
        throw new Error(`The CSP's ${violatedDirective} blocked ${blockedURI}`);
      }),
    );
    try {
      await app.start();
      await expect(app.title).toHaveText('Sandtable');
      await use(app);
      expect(faults).toEqual([]);
    } finally {
      await app.kill();
      rmSync(app.workspace, { recursive: true, force: true });
    }
  },
});
