import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const OGG = readFileSync(join(import.meta.dirname, '../../mods/core/music/line-of-battle.ogg'));

/** Half a second of a 440 Hz sine. */
export const MP3 = readFileSync(join(import.meta.dirname, 'tone.mp3'));

/** A tenth of a second of silence. */
export function wav() {
  const file = Buffer.alloc(844, 128);
  file.write('RIFF....WAVEfmt ');
  [
    [4, 836],
    [16, 16],
    [20, 0x10001],
    [24, 8000],
    [28, 8000],
    [32, 0x80001],
    [40, 800],
  ].forEach(([at, value]) => file.writeUInt32LE(value, at));
  file.write('data', 36);
  return file;
}
