import { bass, cymbal, drum, harp, hat, horn, snare, strings, type Instrument } from './instruments';

/** "Line of Battle": 32 bars in D minor. An opening, a theme, a brighter answer, and the theme brought home. */

export const BEAT_SECONDS = 60 / 120;

export interface Note {
  instrument: Instrument;
  pitch: number;
  /** In beats. */
  at: number;
  length: number;
  gain: number;
  pan: number;
  /** The share that goes to the echo. */
  echo: number;
}

/** The bass note, then the chord in the middle of the keyboard. */
const CHORDS: Record<string, string> = {
  Dm: 'D2 A3 D4 F4',
  Bb: 'Bb1 Bb3 D4 F4',
  F: 'F2 A3 C4 F4',
  C: 'C2 G3 C4 E4',
  Gm: 'G1 G3 Bb3 D4',
  A: 'A1 A3 C#4 E4',
};

const HARMONY = ['Dm Dm Bb Bb Gm Gm A A', 'Dm Bb F C Dm Bb Gm A', 'Bb C F Dm Gm C A A', 'Dm Bb F C Gm A Dm A']
  .join(' ')
  .split(' ');

export const BEATS = HARMONY.length * 4;

/** Notes with their lengths in beats, from the ninth bar on. */
const THEME = 'D5:1.5 A4:.5 D5:1 E5:1  F5:2.5 E5:.5 D5:1  C5:1.5 A4:.5 C5:1 F5:1  E5:3 G4:1';
const MELODY = `
  ${THEME}  A4:1.5 D5:.5 F5:1 A5:1  Bb5:1.5 A5:.5 F5:2  G5:1.5 F5:.5 E5:1 D5:1  E5:4
  F5:3 D5:1  G5:3 E5:1  A5:1.5 G5:.5 A5:1 C6:1  A5:2 F5:2  Bb5:1.5 A5:.5 G5:1 D5:1  E5:1.5 F5:.5 G5:2  A5:3 G5:1  E5:2 C#5:2
  ${THEME}  Bb4:1.5 D5:.5 G5:1 F5:1  E5:2 A4:1 C#5:1  D5:4`;

function pitchOf(name: string): number {
  const accidental = name.includes('#') ? 1 : name.includes('b') ? -1 : 0;
  return 'C D EF G A B'.indexOf(name[0]) + accidental + 12 * (Number(name.at(-1)) + 1);
}

function note(
  instrument: Instrument,
  pitch: number,
  at: number,
  gain: number,
  more: Partial<Note> = {},
): Note {
  return { instrument, pitch, at, gain, length: 0.45, pan: 0, echo: 0, ...more };
}

/** The beats of a bar on which a pattern of sixteenths has an x. */
function beatsOf(pattern: string): number[] {
  return Array.from(pattern.matchAll(/x/g), ({ index }) => index / 4);
}

function percussion(bar: number): Note[] {
  const strike = (instrument: Instrument, pattern: string, gain: number, pitch = 0, pan = 0): Note[] =>
    beatsOf(pattern).map((beat) => note(instrument, pitch, beat, gain * (beat % 1 ? 0.7 : 1), { pan }));
  const endsPhrase = bar % 8 === 7;
  const march = endsPhrase ? '....x...x.xx' : bar >= 16 ? '....x..x....x..x' : '....x.......x';
  return [
    ...strike(drum, bar < 8 ? 'x.......x' : 'x.....x.x', 0.5, 31),
    ...strike(hat, bar < 4 ? '..x...x...x...x' : 'x.xxx.x.x.xxx.x.', 0.07, 0, 0.35),
    ...strike(snare, bar < 7 ? '' : march, 0.26, 0, -0.1),
    ...strike(drum, endsPhrase ? '..........x.x.xx' : '', 0.3, 45, -0.3),
    ...strike(cymbal, bar % 8 === 0 ? 'x' : '', 0.12, 0, 0.2),
  ];
}

function accompaniment(chord: string, bar: number): Note[] {
  const [root, ...triad] = CHORDS[chord].split(' ').map(pitchOf);
  const isLast = bar === HARMONY.length - 1;
  const notes = [
    ...[0, 0, 12, 0, 0, 12, 0, 7].map((step, i) => note(bass, root + step, i / 2, i % 3 ? 0.22 : 0.3)),
    ...triad.map((pitch, i) =>
      note(strings, pitch, 0, 0.11, { length: isLast ? 3 : 4, pan: (i - 1) * 0.6, echo: 0.3 }),
    ),
    ...[0, 1, 2, 1, 0, 2, 1, 2].map((step, i) =>
      note(harp, triad[step] + 12, i / 2, bar < 8 ? 0.13 : 0.07, { pan: i % 2 ? 0.5 : -0.5, echo: 0.5 }),
    ),
    ...percussion(bar),
  ];
  // The last beat is a rest, which hides the moment that a player takes to wind back.
  return notes.filter(({ at }) => !isLast || at < 3).map((each) => ({ ...each, at: each.at + bar * 4 }));
}

function melody(): Note[] {
  let at = 32;
  return MELODY.trim()
    .split(/\s+/)
    .map((word) => {
      const [name, beats] = word.split(':');
      const length = Number(beats);
      at += length;
      return note(horn, pitchOf(name), at - length, 0.26, { length, echo: 0.35 });
    });
}

export const SCORE = [...HARMONY.flatMap(accompaniment), ...melody()];
