import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { DEFAULT_KEYS } from '../../../core/scenario/elements/key-names';
import { usePreferences } from '../preferences';
import { keyNamed, promptText } from './prompt';
import { registerFeatures } from '../../app/features';

registerFeatures();
vi.stubGlobal('navigator', { userAgent: 'Linux' });

it("gives reports the app's own default keys, and the manual lists every name", () => {
  const names = [...DEFAULT_KEYS.keys()];
  expect(names.map((name) => [name, keyNamed(name)])).toEqual([...DEFAULT_KEYS]);
  const manual = readFileSync(`${import.meta.dirname}/../../../docs/prompts.md`, 'utf8');
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

it('follows a rebound key, and names a control that has none', () => {
  const before = usePreferences.getState();
  usePreferences.setState({ keys: { thrust: ['KeyI'], pause: [] } });
  expect(promptText('{key:thrust}, {key:pause}')).toBe('I, Pause or go on (no key)');
  usePreferences.setState(before);
});
