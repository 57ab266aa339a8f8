// What users do all day, in an order in which each tour starts where the last one ended.
import { join } from 'node:path';
import type { Sizes } from './routine-inputs';
import type { Goal, Stopwatch } from './stopwatch';

type Tour = (watch: Stopwatch, sizes: Sizes, folder: string) => Promise<void>;

const TABLE: Goal = ['[role=application] canvas'];
const BATTLE: Goal = ['[role=timer]'];
const DIALOG: Goal = ['[role=dialog]'];
const INSPECTOR: Goal = ['[aria-label=Inspector] h2'];
const notice = (text: string): Goal => ['.notice', text];

async function leaveBattle(watch: Stopwatch): Promise<void> {
  await watch.click('Leave a battle', watch.button(/^Back to the/), BATTLE);
}

/** A battle that is under way, and is not the editor's, is asked about. */
async function abandonBattle(watch: Stopwatch): Promise<void> {
  await watch.button(/^Back to the/).click();
  await watch.click('Leave a battle', watch.button('Leave'), BATTLE);
}

async function goHome(watch: Stopwatch): Promise<void> {
  await watch.button('Start screen').click();
}

async function open(watch: Stopwatch, name: string, file: string, goal: Goal): Promise<void> {
  await watch.press('File picker', 'Control+o', ['.picker .row']);
  await watch.page.getByLabel('File name').fill(file);
  await watch.press(name, 'Enter', goal);
}

const instantAction: Tour = async (watch, { points }) => {
  const { page } = watch;
  await watch.click('Quick fight', watch.button(/^Quick fight/), BATTLE);
  await abandonBattle(watch);
  await goHome(watch);
  await watch.click('Gallery', watch.button(/^Instant action/), ['.tile']);
  await page.getByLabel('Search the battles').focus();
  await watch.press('Gallery: search', '7');
  await watch.press('Gallery: clear the search', 'Backspace');
  await watch.click('Skirmish builder', watch.button(/^Build a skirmish/), ['[aria-label=Preview] strong']);
  await page.getByLabel('Points').fill(`${points}`);
  await page.getByLabel('Seed', { exact: true }).fill('1');
  await watch.press('Skirmish: change a term', '7', ['[aria-label=Preview], .side-cards']);
  await watch.click('Skirmish: play', watch.button('Play'), BATTLE);
  await abandonBattle(watch);
  await goHome(watch);
};

const opening: Tour = (watch) => open(watch, 'Open a scenario', 'fleets.xml', TABLE);

const editing: Tour = async (watch) => {
  const { page } = watch;
  await page.getByLabel('Search the catalog').focus();
  await watch.press('Catalog: search', '7');
  await watch.press('Catalog: clear the search', 'Backspace');
  await watch.click('Outline', watch.tab('Outline'), ['[role=tree]']);
  await watch.click('Outline: fold or expand', page.locator('[aria-expanded] > .twisty').first());
  await page.getByLabel('Search the outline').focus();
  await watch.press('Outline: filter', '7');
  await watch.click(
    'Inspector: one unit',
    page.locator('[role=treeitem]:not([aria-expanded])').first(),
    INSPECTOR,
  );
  const heading = page
    .getByRole('region', { name: 'Inspector' })
    .getByLabel('heading', { exact: true })
    .first();
  await heading.fill('33');
  await watch.press('Inspector: edit one', 'Enter');
  await page.getByRole('tree').focus();
  await watch.press('Select all', 'Control+a', INSPECTOR);
  await watch.click('Inspector: every unit', watch.button('Select only these'), INSPECTOR);
  await heading.fill('45');
  await watch.press('Inspector: edit every unit', 'Enter');
  await page.getByRole('application').focus();
  await watch.press('Copy every unit', 'Control+c');
  await watch.press('Paste them', 'Control+v', ['[role=tree], .tabs']);
  await watch.press('Undo the paste', 'Control+z', ['[role=tree], .tabs']);
  await watch.press('Delete every unit', 'Delete', INSPECTOR);
  await watch.click('Triggers', watch.tab('Triggers'), ['.logic-row']);
  await watch.click('Problems, one for each broken link', watch.tab('Problems'), ['[aria-label=Problems]']);
  await watch.press('Undo the deletion', 'Control+z', INSPECTOR);
  await watch.click('Triggers', watch.tab('Triggers'), ['.logic-row']);
  await watch.click('Triggers: open one', page.locator('.logic-row').nth(1), INSPECTOR);
  await page.getByLabel('Search the triggers').focus();
  await watch.press('Triggers: search', '7');
  await watch.press('Save', 'Control+s', notice('Saved fleets.xml'));
};

const playing: Tour = async (watch) => {
  const { page } = watch;
  await watch.click('Play', watch.button('Play'), BATTLE);
  await watch.button('Max').click();
  await page.waitForFunction(
    () => Number(document.querySelector<HTMLElement>('[role=timer]')?.title.slice(5)) > 170,
  );
  await page.keyboard.press('p');
  for (const [key, mode] of Object.entries({ F1: 'command', F2: 'weapons', F3: 'pilot', F6: 'people' }))
    await watch.press(`Mode: ${mode}`, key, [`[data-mode=${mode}] .mode-bar`]);
  await page.keyboard.press('F1');
  await watch.press('Select every ship', 'Control+a', ['[aria-label=Selection]']);
  await watch.press('Market', 'm', ['[aria-label="Market screen"]']);
  await page.keyboard.press('m');
  await watch.press('Debugger', 'd', ['.debugger']);
  await page.keyboard.press('d');
  await watch.press('Quick save', 'F5', notice('Quick save made'));
  await watch.click('Report', watch.button('Battle report'), ['.report-dialog']);
  for (const tab of (await page.getByRole('dialog').getByRole('tab').all()).slice(1))
    await watch.click('Report: a chapter', tab);
  const downloaded = page.waitForEvent('download');
  await watch.click('Report: export', watch.button('Save as HTML'));
  await downloaded;
  await watch.button('Close').click();
  await watch.press('Save battle: ask where', 'Control+s', DIALOG);
  await watch.press('Save battle', 'Enter', notice('Saved fleets.battle'));
  await watch.press('Seek a tick back', ',', BATTLE);
  await watch.press('Seek to the start', 'j', BATTLE);
  await leaveBattle(watch);
  await open(watch, 'Resume a saved battle', 'fleets.battle', BATTLE);
  await leaveBattle(watch);
};

const studying: Tour = async (watch) => {
  await watch.click('Lab', watch.button('Study in the balance lab'), ['.lab']);
  await watch.click('Lab: start', watch.button('Run'), ['.lab progress:not([max="1"])']);
  await watch.button('Cancel').click();
  await watch.button('Run').waitFor();
  await goHome(watch);
};

const modding: Tour = async (watch, _, folder) => {
  const { page } = watch;
  await watch.click('Workshop', watch.button(/^Make a mod/), ['h1', 'Workshop']);
  await watch.click('Workshop: open a mod', watch.button(/^large/), ['.cm-content']);
  await watch.click('Workshop: table', watch.button('Table'), ['.definition-table td']);
  await watch.click('Workshop: sort the table', page.locator('.definition-table th button').nth(3));
  await watch.button('Table').click();
  await page.getByLabel('Search files').fill('flagship');
  await watch.click('Workshop: open a file', watch.button('flagship.xml'), ['.cm-content', 'Flagship']);
  await watch.click('Workshop: deck', watch.tab('Deck'), ['.deck-pane']);
  await watch.click('Workshop: deck test run', watch.button('Test run'), ['.deck-legend']);
  await watch.click('Mods', watch.button('Mods'), ['.mod-list']);
  const zip = page.locator('input[type=file]');
  await watch.time('Install a zip', () => zip.setInputFiles(join(folder, 'extra.zip')), notice('Installed'));
  await watch.click('Disable a mod', page.getByLabel('Enable extra'), ['.mod[data-unloaded]']);
  await (await watch.menuItem('File', 'Import Naev ships…')).click();
  await page.getByLabel("Naev's data folder").fill(join(folder, 'dat'));
  await watch.press('Import Naev', 'Enter', ['[role=dialog] .notes']);
};

export const TOURS = [instantAction, opening, editing, playing, studying, modding];
