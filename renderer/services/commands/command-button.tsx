import { useCallback, useSyncExternalStore, type ReactNode } from 'react';
import { useApp } from '../app-store';
import { commandNamed, runCommand, type CommandId } from './registry';
import { useKeysOf } from './bound-keys';
import { shownKeys } from './shown-keys';
import { watchAll } from '../../ui/watched';
import type { Command } from './command';

interface CommandButtonProps {
  id: CommandId;
  className?: string;
  /** Whether a double-click runs it twice. By default only an icon does, as in any toolbar. */
  repeats?: boolean;
  /** Without children, the button is its icon alone. */
  children?: ReactNode;
}

/** Renders again when a value that depends on a command's stores changes. */
function useStateOf<Value>(command: Command, read: () => Value): Value {
  const subscribe = useCallback(
    (listener: () => void) => watchAll([useApp, ...(command.stores ?? [])], listener),
    [command],
  );
  return useSyncExternalStore(subscribe, read);
}

export function CommandButton({
  id,
  className = '',
  children,
  repeats = !children,
}: CommandButtonProps): ReactNode {
  const command = commandNamed(id);
  const enabled = useStateOf(command, () => command.enabled?.() ?? true);
  const pressed = useStateOf(command, () => command.pressed?.());
  const key = useKeysOf(command).at(0);
  const Icon = command.icon;
  return (
    <button
      className={children ? className : `icon ${className}`}
      aria-label={children ? undefined : command.label}
      aria-pressed={pressed}
      title={key ? `${command.label} (${shownKeys(key)})` : command.label}
      data-repeats={repeats || undefined}
      disabled={!enabled}
      onClick={() => runCommand(id)}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}
