import type { Page } from '@playwright/test';
import { expect, test, type App } from './app';

const SMALLEST = { width: 960, height: 600 };
const LAPTOP = { width: 1280, height: 720 };
const LONG_NAME = 'The Unreasonable Expectation of Profit';

const TUB = `<definitions><ship id="tub" name="Tub" class="transport">
  <engine speed="10" acceleration="5" turn-rate="30"/><section id="main" health="2000"/>
  <mount id="top" turret="gun-turret"/><tactics surrender-below="0.95"/>
</ship></definitions>`;

/** At one moment it has something to say in every panel. */
const crowded = (moment: number) => `<scenario name="A very crowded battle" seed="1">
  <requires mod="core"/><requires mod="drill"/>
  <faction id="blue" name="Guard" player="true" credits="300"/><faction id="red" name="Raiders"/>
  <faction id="port" name="Settlers" neutral="true" credits="900"/>
  <unit id="hero" type="drill:lancer" faction="blue" x="-600" y="0"><cargo item="ore" amount="1"/></unit>
  <unit id="crewed" type="double-corridor" faction="blue" x="-9000" y="0" order="hold"/>
  <unit id="foe" name="${LONG_NAME}" type="tub" faction="red" x="0" y="0"/>
  ${[1, 2, 3, 4, 5, 6].map((n) => `<unit name="${LONG_NAME} ${n}" type="buoy" faction="port" group="doomed" x="${n * 200}" y="9000"/>`).join('')}
  <unit id="ember" name="Ember Colony" type="colony" faction="port" x="-600" y="5000"><market>
    ${['ore', 'water', 'medicine', 'alloy', 'missiles'].map((item) => `<buys item="${item}" price="5"/><sells item="${item}" price="9" amount="20"/>`).join('')}
  </market></unit>
  <trigger><when><time after="${moment}"/></when><do>
    <damage group="doomed" amount="1e9"/><reveal objective="one"/><reveal objective="two"/>
    <message from="ember" text="We have watched your approach with some concern, and ask you to keep clear of the buoys."/>
    <message from="ember" text="That was the last of our buoys. You will be hearing from the harbour master about this."/>
  </do></trigger>
  <objective id="one" hidden="true" text="Hold out until the relief arrives from the inner system"><time after="900"/></objective>
  <objective id="two" hidden="true" text="Bring the raider to book, one way or another"><defeated unit="foe"/></objective>
</scenario>`;

test.use({ files: { 'home/mods/drill/tub.xml': TUB } });

/** Whatever overlaps, is off the edge or is cut short, in words. */
function faultsOf(page: Page) {
  return page.evaluate(() => {
    const all = (selector: string) =>
      [...document.querySelectorAll<HTMLElement>(selector)].filter((each) => each.checkVisibility());
    const name = (each: Element) => each.ariaLabel ?? `${each.className} ${each.textContent.slice(0, 20)}`;
    const cut = (a: DOMRect, b: DOMRect) => {
      const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
      return new DOMRect(
        x,
        y,
        Math.max(0, Math.min(a.right, b.right) - x),
        Math.max(0, Math.min(a.bottom, b.bottom) - y),
      );
    };
    const isWithin = (inner: DOMRect, outer: DOMRect) => {
      const { width, height } = cut(inner, outer);
      return width > inner.width - 1 && height > inner.height - 1;
    };
    const box = (each: Element) => each.getBoundingClientRect();
    // A list of lines may hide its oldest.
    const shown = (each: HTMLElement) => {
      const list = each.closest('.feed, .messages, .objective-notices');
      return list ? cut(box(each), box(list)) : box(each);
    };
    const faults: string[] = [];
    const frame = box(all('.table-frame')[0]);
    const panels = all(
      '.table-frame .card:not(.turret-tip), .zoom-buttons, .seat-hints, .feed button, .notices .notice',
    );
    panels.forEach((panel, index) => {
      if (!isWithin(shown(panel), frame)) faults.push(`${name(panel)} is off the table`);
      if (panel.scrollWidth > panel.clientWidth + 1) faults.push(`${name(panel)} is too narrow`);
      if (panel.matches('section') && box(panel).height < 40) faults.push(`${name(panel)} is too low`);
      for (const other of panels.slice(0, index)) {
        const { width, height } = cut(shown(panel), shown(other));
        if (width > 1 && height > 1) faults.push(`${name(panel)} overlaps ${name(other)}`);
      }
    });
    for (const newest of all('.messages p:last-child'))
      if (!isWithin(box(newest), shown(newest))) faults.push('the newest message is cut off');
    for (const line of all('.feed button > span'))
      if (line.scrollWidth > line.clientWidth + 1) faults.push(`the feed cuts off ${line.textContent}`);
    for (const control of all(':is(.top-bar, .timeline) :is(button, h1)'))
      if (!isWithin(box(control), box(document.body)) || (control.matches('h1') && box(control).width < 80))
        faults.push(`${name(control)} is off the edge`);
    return faults;
  });
}

async function openCrowded(app: App) {
  app.write({ 'crowded.xml': crowded(800) });
  app.run('crowded.xml', '--until', '60', '--events', 'events.jsonl');
  const events = app.read('events.jsonl').trim().split('\n');
  const { t } = events.map((line) => JSON.parse(line)).find(({ type }) => type === 'surrender');
  app.write({ 'crowded.xml': crowded(t) });
  app.run('crowded.xml', '--until', String(t - 0.1), '--save', 'crowded.battle');
  await app.open('crowded.battle');
  await app.tableShown();
}

test('no panel of a battle covers another, in any mode, with the market or the debugger', async ({
  app,
  page,
}) => {
  const { keyboard } = page;
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  await openCrowded(app);
  await keyboard.press('F1');
  await region('Selection').waitFor();
  for (let tick = 0; tick < 8; tick++) await keyboard.press('.');
  await region('Surrender').waitFor();
  await expect(region('Events').getByRole('button')).toHaveCount(6);
  await expect(page.getByRole('log')).toContainText('harbour master');

  const found: string[] = [];
  const look = async (state: string) => {
    for (const size of [SMALLEST, LAPTOP]) {
      await page.setViewportSize(size);
      found.push(...(await faultsOf(page)).map((fault) => `${size.width}, ${state}: ${fault}`));
    }
  };
  for (const extra of ['', ' and the debugger']) {
    if (extra) await app.button('Debugger').click();
    for (const mode of ['Command', 'Weapons', 'People', 'Pilot', 'Turret', 'Watch']) {
      await app.button(mode).click();
      await page.locator(`[data-mode=${mode.toLowerCase()}]`).waitFor();
      if (mode === 'Command') await keyboard.press('ControlOrMeta+a');
      await region('Surrender').getByTitle('Show its card').dispatchEvent('click');
      await region('Unit').waitFor();
      await look(mode + extra);
      await region('Unit').getByRole('button', { name: 'Close' }).dispatchEvent('click');
      if (mode !== 'Command' && mode !== 'Pilot') continue;
      await keyboard.press('m');
      await region('Market screen').waitFor();
      await look(`${mode} with the market${extra}`);
      await app.button('Close the market').dispatchEvent('click');
    }
  }
  await keyboard.press('F5');
  await page.getByText('Quick save made.').waitFor();
  await look('a notice');
  expect(found).toEqual([]);
});

test('the start screen, the gallery and the skirmish builder fit the smallest window', async ({
  app,
  page,
}) => {
  await page.setViewportSize(SMALLEST);
  const offTheSide = () =>
    page
      .locator('button, input, select, h1')
      .evaluateAll((controls) =>
        controls
          .filter(
            (each) =>
              each.getBoundingClientRect().right > innerWidth || each.getBoundingClientRect().left < 0,
          )
          .map((each) => each.ariaLabel ?? each.textContent),
      );
  expect(await offTheSide()).toEqual([]);
  await app.button(/^Instant action/).click();
  await page.getByRole('region', { name: 'Basic Training' }).getByRole('img').waitFor();
  expect(await offTheSide()).toEqual([]);
  await app.button(/^Build a skirmish/).click();
  await app.button('Add a side').click();
  await app.button('Add a side').click();
  expect(await offTheSide()).toEqual([]);
  await expect(app.button('Play')).toBeInViewport({ ratio: 1 });
});
