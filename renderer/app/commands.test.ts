import { expect, test } from 'vitest';
import { CONTROLS } from '../services/controls/controls';
import { allCommands } from '../services/commands/registry';
import { registerFeatures } from './features';

registerFeatures();
const COMMANDS = allCommands();

test('no two commands share a key on one screen', () => {
  const clashes = COMMANDS.flatMap((a, index) =>
    COMMANDS.slice(index + 1)
      .filter((b) => !a.screen || !b.screen || a.screen === b.screen)
      .flatMap((b) =>
        (a.keys ?? []).filter((key) => b.keys?.includes(key)).map((key) => `${key}: ${a.id}, ${b.id}`),
      ),
  );
  expect(clashes).toEqual([]);
});

test('every key is spelled as the keyboard listener spells it', () => {
  const keys = COMMANDS.flatMap((command) => command.keys ?? []);
  expect(keys.filter((key) => !/^(Mod\+(Shift\+)?)?([^a-z]|[A-Z][A-Za-z]+|F\d)$/.test(key))).toEqual([]);
});

test('a command in a menu has an id of its own, by which the menu runs it', () => {
  const ids = COMMANDS.filter(({ menu }) => menu).map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
});

test('what can be rebound has an id of its own, by which its keys are kept', () => {
  const ids = [...COMMANDS, ...CONTROLS].map(({ id }) => id);
  const rebindable = [...COMMANDS.filter(({ screen }) => screen === 'battle'), ...CONTROLS];
  expect(rebindable.filter(({ id }) => ids.indexOf(id) !== ids.lastIndexOf(id))).toEqual([]);
});

test('commands of different features keep their order in the menus', () => {
  const order = (menu, wanted) =>
    expect(
      COMMANDS.filter((each) => each.menu === menu && wanted.includes(each.id)).map(({ id }) => id),
    ).toEqual(wanted);
  order('File', [
    'new',
    'save',
    'save-battle',
    'mods',
    'start-screen',
    'workshop',
    'quick-fight',
    'settings',
    'quick-load',
  ]);
  order('View', ['zoom-to-selection', 'zoom-in', 'palette']);
  order('Battle', ['play', 'pause', 'balance', 'rematch']);
});

test('a command that switches something says which stores its button must follow', () => {
  const switches = COMMANDS.filter(({ pressed }) => pressed);
  expect(switches.length).toBeGreaterThan(0);
  expect(switches.filter(({ stores }) => !stores?.length).map(({ id }) => id)).toEqual([]);
});
