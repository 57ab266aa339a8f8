import { DropdownMenu } from 'radix-ui';
import type { Point } from '../../core/math/vector';
import { ask } from '../app-store';
import { isAvailable } from '../commands/command';
import { COMMANDS } from '../commands/list';
import { CommandItems } from './command-items';
import { focusKeeper } from './modal';

/** Offers, at a pixel of the window, the commands that can act on the selection now. */
export function showContextMenu({ x, y }: Point): void {
  const commands = COMMANDS.filter(isAvailable).filter(({ menu }) => menu === 'Edit');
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
