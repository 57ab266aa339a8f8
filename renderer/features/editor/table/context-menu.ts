import type { Point } from '../../../../core/math/vector';
import { commandNamed, allCommands, type CommandId } from '../../../services/commands/registry';
import { showCommandMenu } from '../../../services/commands/command-menu';

/** Offered beside the Edit menu's commands. */
const EXTRAS: CommandId[] = [
  'clear-orders',
  'select-same-type',
  'select-same-faction',
  'select-same-group',
  'zoom-to-selection',
  'hide',
  'lock',
  'show-all',
  'unlock-all',
];

/** Offers, at a pixel of the window, the commands that can act on the selection now. */
export function showContextMenu(pixel: Point): void {
  const edits = allCommands().filter(({ id, menu }) => menu === 'Edit' && id !== 'undo' && id !== 'redo');
  showCommandMenu(pixel, [...edits, ...EXTRAS.map(commandNamed)]);
}
