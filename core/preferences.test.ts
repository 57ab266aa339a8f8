import { expect, test } from 'vitest';
import { DEFAULT_PREFERENCES, preferences } from './preferences';

test('a damaged preference takes its default, and the others stay', () => {
  const stored = { volumes: { master: 7, music: 0.1 }, muted: 'yes', keys: { thrust: ['I'], brake: 3 } };
  expect(preferences.parse(stored)).toEqual({
    volumes: { ...DEFAULT_PREFERENCES.volumes, music: 0.1 },
    muted: false,
    keys: { thrust: ['I'] },
  });
  expect(preferences.parse({ volumes: null, keys: [], muted: true })).toEqual({
    ...DEFAULT_PREFERENCES,
    muted: true,
  });
});
