import { DropdownMenu } from 'radix-ui';
import type { Point } from '../../../core/math/vector';
import { ask } from '../../ui/dialog';
import { focusKeeper } from '../../ui/modal';
import { isAvailable, type Command } from './command';
import { CommandItems } from './command-items';

/** A context menu at a pixel of the window, of those of some commands that are available. */
export function showCommandMenu({ x, y }: Point, offered: readonly Command[]): void {
  const commands = offered.filter(isAvailable);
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
