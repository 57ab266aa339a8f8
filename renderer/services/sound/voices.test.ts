import { expect, it } from 'vitest';
import { MOST_VOICES, Voices } from './voices';

function listen() {
  const playing = new Set();
  const voices = new Voices((sound) => {
    playing.add(sound);
    return { seconds: 100, stop: () => playing.delete(sound) };
  });
  const offer = (name, gain, now) => {
    const sound = { name, gain, size: 0 as const, pan: 0 };
    voices.offer(sound, now);
    return playing.has(sound);
  };
  return { playing, voices, offer };
}

it('a sound is not repeated at once, unless it is much louder', () => {
  const { offer } = listen();
  expect(offer('bullet', 0.3, 0)).toBe(true);
  expect(offer('bullet', 0.3, 0.03)).toBe(false);
  expect(offer('bullet', 1, 0.03)).toBe(true);
  expect(offer('bullet', 0.3, 0.2)).toBe(true);
});

it('with every voice taken, only what matters more gets one', () => {
  const { playing, voices, offer } = listen();
  for (let i = 0; i < 100; i++) offer('bullet', 0.9, i / 10);
  expect(offer('beam', 0.1, 10)).toBe(false);
  expect(offer('explosion', 0.5, 10)).toBe(true);
  expect(offer('message', 1, 10)).toBe(true);
  expect(playing.size).toBe(MOST_VOICES);
  voices.stopAll();
  expect(playing.size).toBe(0);
});

it('a wall of flak is a few crumps a second, through which a large blast is still heard', () => {
  const { playing, voices, offer } = listen();
  for (let tick = 0; tick < 60; tick++) offer('blast', 1, tick / 30);
  expect(playing.size).toBeLessThanOrEqual(13);
  const large = { name: 'blast', gain: 1, size: 2, pan: 0 } as const;
  voices.offer(large, 1.9);
  expect(playing.has(large)).toBe(true);
});
