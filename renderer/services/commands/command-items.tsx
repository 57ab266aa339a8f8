import type { DropdownMenu, Menubar } from 'radix-ui';
import { Fragment, type ReactNode } from 'react';
import type { Command } from './command';
import { perform } from './registry';
import { CommandFace } from './command-face';

interface CommandItemsProps {
  /** The kind of menu that they are in. */
  parts: Pick<typeof Menubar | typeof DropdownMenu, 'Item' | 'Separator'>;
  commands: readonly Command[];
}

export function CommandItems({ parts: { Item, Separator }, commands }: CommandItemsProps): ReactNode {
  return commands.map((command, index) => (
    <Fragment key={command.id}>
      {index > 0 && commands[index - 1].group !== command.group && <Separator className="menu-line" />}
      {/* The menu must have closed before a command opens a dialog, or the two fight over the focus. */}
      <Item
        className="menu-item"
        disabled={command.enabled?.() === false}
        onSelect={() => setTimeout(() => perform(command))}
      >
        <CommandFace command={command} />
      </Item>
    </Fragment>
  ));
}
