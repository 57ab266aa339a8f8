import { DropdownMenu } from 'radix-ui';
import type { Point } from '../../../../core/math/vector';
import { ask } from '../../../ui/dialog';
import { isAvailable } from '../../../services/commands/command';
import { commandNamed, allCommands, type CommandId } from '../../../services/commands/registry';
import { CommandItems } from '../../../services/commands/command-items';
import { focusKeeper } from '../../../ui/modal';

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
export function showContextMenu({ x, y }: Point): void {
  const edits = allCommands().filter(({ id, menu }) => menu === 'Edit' && id !== 'undo' && id !== 'redo');
  const commands = [...edits, ...EXTRAS.map(commandNamed)].filter(isAvailable);
  const restoreFocus = focusKeeper();
  void ask((close) => (
    <DropdownMenu.Root key={`${x} ${y}`} open modal={false} onOpenChange={() => close()}>
      <DropdownMenu.Trigger
        className="anchor"
        aria-label="Actions"
        tabIndex={-1}
        style={{ left: x, top: y }}
      />
      <DropdownMenu.Content
        className="menu"
        side="right"
        align="start"
        sideOffset={2}
        collisionPadding={8}
        loop
        onCloseAutoFocus={restoreFocus}
        onContextMenu={(event) => event.preventDefault()}
      >
        <CommandItems parts={DropdownMenu} commands={commands} />
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  ));
}
