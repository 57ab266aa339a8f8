import { expect, it } from 'vitest';
import { MP3, OGG, wav } from './support/audio';
import { folderWith } from './support/folders';
import { validated } from './support/validation';

async function problemsWith(name, bytes, written = name) {
  const folder = folderWith({
    'a/mod.xml': '<mod id="a"/>',
    'a/march.xml': `<music id="march" file="${written}" ignore="unused-definition"/>`,
    [`a/${name}`]: bytes,
  });
  return (await validated(folder)).diagnostics;
}

it.each([
  ['march.ogg', OGG],
  ['March.MP3', MP3],
  ['padded.mp3', Buffer.concat([Buffer.alloc(500), MP3])],
  ['march.wav', wav()],
])('%s is taken for what it is', async (name, bytes) => {
  expect(await problemsWith(name, bytes)).toEqual([]);
});

it.each([
  ['empty.ogg', '', 'holds no audio'],
  ['cut.ogg', OGG.subarray(0, 2000), 'holds no audio'],
  ['cut.wav', wav().subarray(0, 30), 'holds no audio'],
  ['tag.mp3', 'ID3', 'holds no audio'],
  ['noise.mp3', OGG.subarray(5000), 'holds no audio'],
  ['renamed.ogg', MP3, 'holds MP3 audio'],
])('%s gets a warning at its name', async (name, bytes, cause) => {
  expect(await problemsWith(name, bytes)).toMatchObject([
    { severity: 'warning', code: 'unplayable-music', column: 25, message: expect.stringContaining(cause) },
  ]);
});

it('a missing file is only a warning, which names the one that may be meant', async () => {
  expect(await problemsWith('sound/march.ogg', OGG, 'march.ogg')).toMatchObject([
    { severity: 'warning', suggestion: 'did you mean "sound/march.ogg"?' },
  ]);
});
