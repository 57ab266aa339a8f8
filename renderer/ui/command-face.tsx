import type { ReactNode } from 'react';
import type { Command } from '../commands/command';
import { shownKeys } from '../commands/shown-keys';

/** A command's icon, label and first shortcut, as a menu or the palette shows them. */
export function CommandFace({
  command: { icon: Icon, label, keys, pressed },
}: {
  command: Command;
}): ReactNode {
  return (
    <>
      <span className="menu-icon" aria-hidden data-pressed={pressed?.() || undefined}>
        {Icon ? <Icon /> : pressed?.() && '✓'}
      </span>
      {label}
      {keys && <kbd aria-hidden>{shownKeys(keys[0])}</kbd>}
    </>
  );
}
