/** Every command of every feature, in the order in which menus, the palette and the shortcut sheet list them. */
import { inBulk } from '../../ui/bulk';
import { commitTyping, hasTextHistory } from '../../ui/typing';
import { isAvailable, isTyping, type Command } from './command';

/** app/features.ts adds `id` to this, so that a misspelt id is a compiler error on the floors below it too. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface RegisteredCommands {}

export type CommandId = RegisteredCommands extends { id: infer Id extends string } ? Id : string;

let commands: readonly Command[] = [];

export function registerCommands(all: readonly Command[]): void {
  commands = all;
}

export function allCommands(): readonly Command[] {
  return commands;
}

/** The commands that mean something else while a text field has the focus, and what they mean there. */
export const TEXT_COMMANDS: Partial<Record<string, string>> = {
  undo: 'undo',
  redo: 'redo',
  'select-all': 'selectAll',
};

/** What a command means to the text box that has the focus, if anything. */
export function textCommandOf({ id }: Command): string | undefined {
  return isTyping() && (id === 'select-all' || hasTextHistory()) ? TEXT_COMMANDS[id] : undefined;
}

export function commandNamed(id: CommandId): Command {
  return commands.find((command) => command.id === id) as Command;
}

export function perform(command: Command): void {
  const inText = textCommandOf(command);
  // On a Mac, these keys reach a text field only by way of the menu.
  if (inText) document.execCommand(inText);
  else {
    commitTyping();
    inBulk(
      command.label.replace(/…$/, ''),
      command.objectsAtStake?.() ?? 0,
      () => isAvailable(command) && command.run(),
    );
  }
}

export function runCommand(id: CommandId): void {
  const command = commands.find((each) => each.id === id);
  if (command) perform(command);
}
