import { expect, test } from './app';
import { Player } from './player';

test.use({
  reducedMotion: 'reduce',
  files: { 'home/preferences.json': JSON.stringify({ keys: { thrust: ['KeyK'], 'mode-pilot': ['F7'] } }) },
});

test('a new player with keys of their own makes every mistake, and still passes all six lessons', async ({
  app,
  page,
}) => {
  test.slow();
  const { keyboard, mouse } = page;
  const player = new Player(page);
  const lesson = page.getByRole('group', { name: 'Objectives' }).getByRole('group').first();
  const messages = page.getByRole('log');
  const enter = async (key: string, mode: string) => {
    await keyboard.press(key);
    await page.locator(`[data-mode=${mode}]`).waitFor();
  };
  await player.openEyes();
  await page.reload();
  await app.button(/^Learn the controls/).click();
  await app.button('Pause').click();
  await player.pass(1);

  await test.step('1: tries Flee on the only ship, and then shoots at the buoy', async () => {
    await expect(lesson).toContainText('Fly to the first buoy. Press F7 to take the helm.');
    await enter('F1', 'command');
    await keyboard.press('ControlOrMeta+a');
    await app.button('Flee').click();
    await player.pass(18);
    await expect(messages).toContainText('Here is another trainer');
    await enter('F7', 'pilot');
    await expect(lesson).toContainText('Point at it with the mouse, and hold K.');
    await expect(lesson).not.toContainText('F7');
    await player.point(1, 0);
    await keyboard.down('Space');
    await player.flyTo('First buoy', 190, 'k');
    await keyboard.up('Space');
    await player.pass(6);
  });

  await test.step('2: goes back to watching, and then flies off the wrong way', async () => {
    await expect(lesson).toContainText('Fly on to the second buoy. X brakes.');
    await expect(messages).toContainText('Let go of K and you coast');
    await enter('Escape', 'watch');
    await expect(lesson).toContainText('Press F7 to take the helm.');
    await enter('F7', 'pilot');
    await player.point(0, -1);
    await keyboard.down('k');
    const stray = await player.ship();
    for (let turns = 0; turns < 10 && (await player.ship()) === stray; turns++) await player.pass(180);
    await expect(messages).toContainText('You have left the range');
    await player.flyTo('Second buoy', 190, 'k');
    await player.pass(6);
  });

  await test.step('3: rewinds, and takes over', async () => {
    await expect(lesson).toContainText('Shoot the drone. Fly up to it, point at it, and hold Left click.');
    await player.pass(6);
    await keyboard.press(',');
    await expect(page.getByText('This is the past.')).toBeVisible();
    await expect(messages).toContainText('Now the guns.');
    await app.button('Take over').click();
    await app.button('Pause').click();
    await player.flyTo('Sitting duck', 450, 'k');
    await keyboard.down('x');
    for (let turns = 0; turns < 40 && (await lesson.textContent())?.includes('Shoot the drone'); turns++) {
      const [own, duck] = [await player.see(), await player.see('Sitting duck')];
      await player.point(duck.x - own.x, duck.y - own.y);
      if (turns === 0) await mouse.down();
      await player.pass(30);
    }
    await mouse.up();
  });

  await test.step('4: tries the turret, which this ship has not, and then the missiles', async () => {
    await expect(lesson).toContainText(
      'Destroy both drones. T picks one, and Right click launches a missile.',
    );
    await keyboard.press('F4');
    await keyboard.press('t');
    await mouse.down({ button: 'right' });
    // The ship is at rest and the missiles find their own way, so nothing depends on when the player acts next.
    await app.button('8×').dispatchEvent('click');
    await keyboard.press('p');
    await expect(lesson).toContainText('Send your three new ships', { timeout: 120_000 });
    await keyboard.press('p');
    await mouse.up({ button: 'right' });
    await keyboard.up('x');
  });

  await test.step('5: makes them all flee, and then right-clicks the very buoy', async () => {
    await expect(lesson).toContainText('Press F1 to take command.');
    await enter('F1', 'command');
    await expect(lesson).toContainText('Drag a box round them, and right-click the buoy.');
    await keyboard.press('ControlOrMeta+a');
    await keyboard.press('r');
    await player.pass(18);
    await expect(messages).toContainText('here are three more');
    await keyboard.press('ControlOrMeta+a');
    await page.locator('.ship-tile', { hasText: 'Primer' }).click();
    await keyboard.press('z');
    for (let times = 0; times < 3; times++) await keyboard.press('-');
    await player.pass(30);
    const [x, y] = await player.findEastmostYellow();
    await app.drag([x - 350, y - 90], [x - 60, y + 90]);
    await expect(page.getByRole('region', { name: 'Selection' })).toContainText('3 ships');
    await mouse.move(x, y);
    await expect(page.locator('.pointer-tip')).toContainText('Guard Rally buoy');
    await mouse.down({ button: 'right' });
    await mouse.up({ button: 'right' });
    await app.button('Max').click();
    await app.button('Play').click();
  });

  await test.step('6: leaves the examination to the crews', async () => {
    const debrief = page.getByRole('dialog', { name: /^Victory/ });
    await expect(debrief.locator('.objective.complete')).toHaveCount(6, { timeout: 120_000 });
    await expect(debrief).not.toContainText(/[{}]|Press F/);
  });
});
