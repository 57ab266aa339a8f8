import { MP3, OGG } from '../support/audio';
import { expect, test } from './app';
import { DUEL } from './drill';

const withMusic = (id) => DUEL.replace('seed="1"', `seed="1" music="${id}"`);

test.use({
  files: {
    'home/mods/drill/music.xml': `<definitions>
      <music id="ogg" file="a.ogg"/><music id="mp3" file="a.mp3"/>
      <music id="lost" file="lost.ogg"/><music id="broken" file="broken.wav"/>
    </definitions>`,
    'home/mods/drill/broken.wav': 'RIFF, and no more',
    'close.xml': DUEL.replace('x="-600"', 'x="100"'),
    'ogg.xml': withMusic('ogg'),
    'mp3.xml': withMusic('mp3'),
    'lost.xml': withMusic('lost').replace(
      '</scenario>',
      '<trigger><when><time after="1"/></when><do><play-music music="broken"/></do></trigger></scenario>',
    ),
  },
});

/** Taps what goes to the speakers. The function that it returns gives the peak of the last half second. */
async function listen(page) {
  const tap = await page.evaluateHandle(() => {
    const samples = new Float32Array(32_768);
    let analyser: AnalyserNode | undefined;
    AudioNode.prototype.connect = new Proxy(Reflect.get(AudioNode.prototype, 'connect'), {
      apply(connect, node: AudioNode, [to]) {
        if (to === node.context.destination)
          node.connect((analyser = new AnalyserNode(node.context, { fftSize: samples.length })));
        return Reflect.apply(connect, node, [to]);
      },
    });
    return () => {
      analyser?.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    };
  });
  return () => expect.poll(() => tap.evaluate((peak) => peak()), { intervals: [50] });
}

const [HEARD, SILENT] = [0.01, 0.0001];

test('guns are heard, but not while paused or at high speed', async ({ app, page }) => {
  const level = await listen(page);
  await app.open('close.xml');
  await app.button('Play').click();
  await level().toBeGreaterThan(HEARD);
  await app.button('Pause').click();
  await level().toBeLessThan(SILENT);
  await app.button('Play').click();
  await level().toBeGreaterThan(HEARD);
  await app.button('4×').click();
  await level().toBeLessThan(SILENT);
  await expect(app.button('Pause')).toBeVisible();
});

test('Ogg and MP3 music plays, and follows volumes that outlast the program', async ({ app, page }) => {
  app.write({ 'home/mods/drill/a.ogg': OGG, 'home/mods/drill/a.mp3': MP3 });
  await app.menu('File', 'Reload mods');
  const level = await listen(page);
  await app.open('mp3.xml');
  await app.button('Preview the music').click();
  await level().toBeGreaterThan(HEARD);
  await app.open('ogg.xml');
  await expect(page.locator('audio')).toHaveCount(0);
  await app.menu('Battle', 'Debug');
  await expect(page.locator('audio')).toHaveJSProperty('paused', false);
  await level().toBeGreaterThan(HEARD);

  await app.menu('File', 'Settings…');
  await page.getByLabel('Music volume').press('Home');
  await level().toBeLessThan(SILENT);
  await app.button('Close').click();
  await app.button('Mute all sound').click();
  await expect.poll(() => app.read('home/preferences.json')).toContain('"muted":true');
  await app.kill();
  await app.start();
  await expect(app.title).toHaveText('Sandtable');
  await app.menu('File', 'Settings…');
  await expect(page.getByLabel('Music volume')).toHaveValue('0');
  await expect(page.getByLabel('Mute all sound')).toBeChecked();
});

test('a battle whose music is missing or broken plays, with a warning', async ({ app, page }) => {
  await app.open('lost.xml');
  await app.button('Play').click();
  await expect(page.getByText('The music drill/lost.ogg is left out')).toBeVisible();
  await expect(page.getByText('drill/broken.wav is left out. It cannot be decoded')).toBeVisible();
  expect(await app.finish()).toBe(app.run('lost.xml').hash);
});
