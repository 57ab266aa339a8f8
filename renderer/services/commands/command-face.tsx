import type { ReactNode } from 'react';
import type { Command } from './command';
import { useKeysOf } from './bound-keys';
import { shownKeys } from './shown-keys';

/** A command's icon, label and first shortcut, as a menu or the palette shows them. */
export function CommandFace({ command }: { command: Command }): ReactNode {
  const { icon: Icon, label, pressed } = command;
  const key = useKeysOf(command).at(0);
  return (
    <>
      <span className="menu-icon" aria-hidden data-pressed={pressed?.() || undefined}>
        {Icon ? <Icon /> : pressed?.() && '✓'}
      </span>
      {label}
      {key && <kbd aria-hidden>{shownKeys(key)}</kbd>}
    </>
  );
}
