import { rmSync } from 'node:fs';
import { expect, test } from './app';
import { DRILL_MOD, DUEL, tuningMod } from './drill';

const HULLS = 'home/mods/drill/hulls.xml';

test.use({ files: { 'duel.xml': DUEL } });

test.beforeEach(({ app }) => app.open('duel.xml'));

test('a saved mod file shows at once, and the work in hand is kept', async ({ app, page }) => {
  await app.selectHero();
  await app.type('name', 'Vigil');
  const skiff = await app.find('Skiff');
  await skiff.click();

  // Only a weapon changes, and with it the reach of a ship that is itself unchanged.
  const longer = DRILL_MOD[HULLS].replace('range="700"', 'range="750"');
  app.replace(HULLS, longer);
  await expect(app.inspector).toContainText('to 750 m');
  app.replace(HULLS, longer.replace('speed="90"', 'speed="95"').replace('cost="90"', 'cost="77"'));
  await expect(app.value('speed')).toHaveText('speed 95');
  await expect(skiff).toContainText('77');
  await expect(skiff).toHaveAttribute('aria-pressed', 'true');
  await app.button('Undo').click();
  await expect(app.field('name')).toHaveValue('');

  app.write({ [HULLS]: longer.replace('</definitions>', '') });
  await expect(app.problems.filter({ hasText: 'hulls.xml' })).toHaveCount(1);
  app.write({ [HULLS]: longer });
  await expect(page.getByText('No problems.')).toBeVisible();
  await expect(app.value('speed')).toHaveText('speed 90');
  await expect(skiff).toHaveAttribute('aria-pressed', 'true');
});

test("the scenario's file reloads as a step to undo, with the camera and selection kept", async ({
  app,
  page,
}) => {
  await app.selectHero();
  await app.drag([700, 150], [800, 150], 'middle');
  const placeOne = async () => {
    await app.place('Pebble', [500, 200]);
    const x = await app.field('x').inputValue();
    await app.button('Undo').click();
    return x;
  };
  const before = await placeOne();
  app.replace('duel.xml', DUEL.replace('x="-600"', 'x="-9000"'));
  await expect(app.field('x')).toHaveValue('-9000');
  app.replace('duel.xml', DUEL.replace('x="-600"', 'x="-8000"'));
  await expect(app.field('x')).toHaveValue('-8000');
  await expect(app.title).toHaveText('Duel duel.xml');
  expect(await placeOne()).toBe(before);
  await app.button('Undo').click();
  await expect(app.field('x')).toHaveValue('-9000');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a file that is half typed, gone, or changed under unsaved edits costs nothing', async ({
  app,
  page,
}) => {
  const alert = page.getByRole('alert');
  await app.tableShown();
  app.write({ 'duel.xml': DUEL.replace('name="Duel"', 'name="Du') });
  await expect(alert).toContainText(/cannot be loaded.*duel\.xml:\d+:\d+: /);
  await expect(app.title).toHaveText('Duel duel.xml');

  rmSync(`${app.workspace}/duel.xml`);
  await expect(alert).toContainText('no longer on disk');
  await app.button('Save').click();
  await expect(alert).toHaveCount(0);
  expect(app.read('duel.xml')).toBe(DUEL);

  await app.type('name', 'Mine');
  app.write({ 'duel.xml': DUEL.replace('Duel', 'Theirs') });
  await expect(alert).toContainText('you have unsaved changes');
  await expect(app.title).toContainText('Mine');
  await app.button('Load the file').click();
  await expect(app.title).toHaveText('Theirs duel.xml');
  await app.button('Undo').click();
  await expect(app.title).toHaveText('Mine duel.xml · unsaved changes');
});

test('a running battle plays on by the rules that it began with', async ({ app, page }) => {
  const { hash } = app.run('duel.xml');
  await app.button('Play').click();
  await app.button('Pause').click();
  app.write({
    [HULLS]: DRILL_MOD[HULLS].replace('damage="30"', 'damage="60"'),
    'duel.xml': DUEL.replace('Duel', 'Later'),
  });
  await expect(page.getByText('Reloaded duel.xml')).toBeVisible();
  await app.button('Play').click();
  expect(await app.finish()).toBe(hash);
  expect(app.run('duel.xml').hash).not.toBe(hash);
});

test('the inspector tells what set each value, and offers no template', async ({ app, page }) => {
  await app.selectHero();
  app.write({
    ...tuningMod('swift', '*=1.2'),
    'home/mods/drill/more.xml': `<definitions>
      <ship id="keel" name="Keel" extends="skiff" abstract="true"/>
      <ship id="keel-boat" name="Keel boat" extends="keel"/>
    </definitions>`,
  });
  await expect(app.value('speed')).toHaveText('speed 108');
  await app.value('speed').hover();
  await expect(page.getByRole('tooltip')).toHaveText(
    /108 \(\*=1\.2\) by swift, tune\.xml:2.*over.*90 by drill, hulls\.xml:8/,
  );
  await app.value('mass').focus();
  await expect(page.getByRole('tooltip')).toHaveText(/1500 by drill, hulls\.xml:7$/);

  await expect(await app.find('Keel')).toHaveText([/^Keel boat/]);
  await expect(app.field('type').getByRole('option', { name: 'Keel' })).toHaveText(['Keel boat (drill)']);
  await app.place('Pebble', [500, 200]);
  await expect(app.value('radius')).toHaveText('radius 100');
});
