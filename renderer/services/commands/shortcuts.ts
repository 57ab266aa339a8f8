import { keysOf } from './bound-keys';
import { isHere, type Command } from './command';
import { allCommands, perform, textCommandOf } from './registry';
import { routeKeys, takeKeys } from './routing';
import { boundName } from './spelling';

/** The command of this screen that has a key. */
export function commandWith(key: string | undefined): Command | undefined {
  return allCommands().find((command) => isHere(command) && keysOf(command).some((each) => each === key));
}

function runShortcut(event: KeyboardEvent, isRebound: boolean): boolean {
  const key = boundName(event, (name) => commandWith(name) !== undefined);
  const command = commandWith(key);
  if (!command || command.takesKeys?.() === false || textCommandOf(command)) return false;
  if (isRebound && command.keys?.some((each) => each === key)) return false;
  if (!event.repeat || command.repeats) perform(command);
  return true;
}

export function listenForShortcuts(): void {
  routeKeys();
  takeKeys('rebound', (event) => runShortcut(event, true));
  takeKeys('commands', (event) => runShortcut(event, false));
}
