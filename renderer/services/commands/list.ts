import { inBulk, objectsAtStake } from '../../features/editor/edits/bulk';
import { commitTyping, hasTextHistory } from '../../ui/typing';
import { ARRANGE_COMMANDS } from '../../features/editor/commands/arrange-commands';
import { BATTLE_COMMANDS } from '../../features/battle/commands/battle-commands';
import { isAvailable, isTyping, type Command } from './command';
import { CONTROL_COMMANDS } from '../../features/battle/commands/control-commands';
import { EDIT_COMMANDS } from '../../features/editor/commands/edit-commands';
import { FILE_COMMANDS } from './file-commands';
import { GENERATOR_COMMANDS } from '../../features/skirmish/commands';
import { helpCommands } from '../../features/help/commands';
import { LAB_COMMANDS } from '../../features/lab/commands';
import { LOGIC_COMMANDS, TEMPLATE_COMMANDS } from '../../features/editor/commands/logic-commands';
import { MODE_COMMANDS } from '../../features/battle/commands/mode-commands';
import { PANEL_COMMANDS } from '../../features/editor/commands/panel-commands';
import { SELECTION_COMMANDS } from '../../features/editor/commands/selection-commands';
import {
  FORMATION_COMMANDS,
  HAND_COMMANDS,
  TOOL_COMMANDS,
} from '../../features/editor/commands/tool-commands';
import { TIME_COMMANDS } from '../../features/battle/commands/time-commands';
import { VIEW_COMMANDS } from './view-commands';
import { WORKSHOP_COMMANDS } from '../../features/workshop/commands';

export const COMMANDS = [
  ...FILE_COMMANDS,
  ...WORKSHOP_COMMANDS,
  ...GENERATOR_COMMANDS,
  ...EDIT_COMMANDS,
  ...SELECTION_COMMANDS,
  ...ARRANGE_COMMANDS,
  ...TOOL_COMMANDS,
  ...FORMATION_COMMANDS,
  ...HAND_COMMANDS,
  ...VIEW_COMMANDS,
  ...PANEL_COMMANDS,
  ...LOGIC_COMMANDS,
  ...TEMPLATE_COMMANDS,
  ...helpCommands({ all: (): Command[] => COMMANDS, perform }),
  ...BATTLE_COMMANDS,
  ...LAB_COMMANDS,
  ...TIME_COMMANDS,
  ...MODE_COMMANDS,
  ...CONTROL_COMMANDS,
];

export type CommandId = (typeof COMMANDS)[number]['id'];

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
  return COMMANDS.find((command) => command.id === id) as Command;
}

export function perform(command: Command): void {
  const inText = textCommandOf(command);
  // On a Mac, these keys reach a text field only by way of the menu.
  if (inText) document.execCommand(inText);
  else {
    commitTyping();
    const isEdit = command.screen === 'editor' && command.menu === 'Edit';
    inBulk(
      command.label.replace(/…$/, ''),
      isEdit ? objectsAtStake() : 0,
      () => isAvailable(command) && command.run(),
    );
  }
}

export function runCommand(id: string): void {
  const command = COMMANDS.find((each) => each.id === id);
  if (command) perform(command);
}
