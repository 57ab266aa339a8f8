import { afterEach, expect, test, vi } from 'vitest';
import { acceleratorOf } from './native-menu';
import { shownKeys } from './shown-keys';
import { boundName, namesOfPress } from './spelling';

afterEach(() => vi.unstubAllGlobals());

function press(system: string, held: string, key: string, code: string) {
  vi.stubGlobal('navigator', { userAgent: system });
  const has = (name: string) => held.split(' ').includes(name);
  const flags = { ctrlKey: has('Ctrl'), metaKey: has('Meta'), altKey: has('Alt'), shiftKey: has('Shift') };
  return { key, code, ...flags, getModifierState: has };
}

/** The system, what is held, the key and its place; the name to bind; the name that release 0.1 stored for it. */
const PRESSES = [
  ['Linux', '', 'k', 'KeyK', 'K', 'K'],
  ['Linux', 'Shift', 'K', 'KeyK', 'Shift+K', 'K'],
  ['Linux', 'Shift', 'F7', 'F7', 'Shift+F7', 'F7'],
  ['Linux', 'Shift', '?', 'Slash', '?', '?'],
  ['Linux', 'Ctrl Shift', '!', 'Digit1', 'Mod+Shift+!', 'Mod+Shift+!'],
  ['Linux', 'Ctrl', 'z', 'KeyW', 'Mod+Z', 'Mod+Z'],
  ['Linux', '', 'ü', 'BracketLeft', 'Ü', 'Ü'],
  ['Linux', '', 'ß', 'Minus', 'SS', 'SS'],
  ['Linux', 'Ctrl', 'ы', 'KeyS', 'Mod+S', 'Mod+Ы'],
  ['Linux', '', 'х', 'BracketLeft', '[', 'Х'],
  ['Linux', 'Shift', 'Ы', 'KeyS', 'Shift+S', 'Ы'],
  ['Linux', 'AltGraph', 'µ', 'KeyM', 'Μ', 'Μ'],
  ['Windows', 'Ctrl Alt AltGraph', '[', 'Digit8', '[', '['],
  ['Mac', 'Alt', '[', 'Digit5', '[', '['],
  ['Mac', 'Alt', '˚', 'KeyK', 'Alt+K', '˚'],
  ['Mac', 'Meta', 'j', 'KeyJ', 'Mod+J', 'Mod+J'],
];

test.each(PRESSES)('on %s, %s with %s at %s is %s, and still runs a stored %s', (...row) => {
  const [system, held, key, code, name, stored] = row;
  const event = press(system, held, key, code);
  expect(namesOfPress(event).at(-1)).toBe(name);
  for (const bound of [name, stored]) expect(boundName(event, (each) => each === bound)).toBe(bound);
});

test.each([
  ['Linux', 'Alt', 'e', 'KeyE', 'Alt+E', 'E'],
  ['Linux', 'Alt Shift', 'E', 'KeyE', 'Alt+Shift+E', 'E'],
  ['Linux', 'Ctrl Alt', 's', 'KeyS', 'Mod+Alt+S', 'S'],
  ['Linux', 'Ctrl Shift', 'S', 'KeyS', 'Mod+Shift+S', 'Mod+S'],
  ['Windows', 'Ctrl Alt AltGraph', 'ś', 'KeyS', 'Ś', 'S'],
  ['Mac', 'Ctrl Meta', 'f', 'KeyF', 'Ctrl+Meta+F', 'Mod+F'],
  ['Mac', 'Alt', 'Dead', 'KeyE', 'Alt+E', 'E'],
])('on %s, %s with %s at %s is %s and never %s', (system, held, key, code, name, other) => {
  const event = press(system, held, key, code);
  expect(namesOfPress(event).at(-1)).toBe(name);
  expect(boundName(event, (each) => each === other)).toBeUndefined();
});

test('a binding with Shift goes before the same key without', () => {
  expect(boundName(press('Linux', 'Shift', 'K', 'KeyK'), () => true)).toBe('Shift+K');
});

test.each([
  ['Mod+Alt+Shift+ArrowUp', 'Ctrl+Alt+Shift+↑', '⌘⌥⇧↑', 'CmdOrCtrl+Alt+Shift+Up'],
  ['Mod+ ', 'Ctrl+Space', '⌘Space', 'CmdOrCtrl+Space'],
  ['Mod++', 'Ctrl++', '⌘+', 'CmdOrCtrl+Plus'],
  ['Mod+Ü', 'Ctrl+Ü', '⌘Ü', undefined],
  ['Alt+K', 'Alt+K', '⌥K', undefined],
])('%s is shown as %s or %s, and in the native menu as %s', (key, usual, onMac, accelerator) => {
  vi.stubGlobal('navigator', { userAgent: 'Linux' });
  expect(shownKeys(key)).toBe(usual);
  vi.stubGlobal('navigator', { userAgent: 'Mac' });
  expect(shownKeys(key)).toBe(onMac);
  expect(acceleratorOf(key)).toBe(accelerator);
});
