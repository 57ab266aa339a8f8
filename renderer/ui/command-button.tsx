import type { ReactNode } from 'react';
import { useApp } from '../services/app-store';
import { useBattle } from '../features/battle/store';
import { commandNamed, runCommand, type CommandId } from '../services/commands/list';
import { useKeysOf } from '../services/commands/bound-keys';
import { shownKeys } from '../services/commands/shown-keys';
import { useEditor } from '../features/editor/store';
import { useTools } from '../features/editor/tools';

interface CommandButtonProps {
  id: CommandId;
  className?: string;
  /** Whether a double-click runs it twice. By default only an icon does, as in any toolbar. */
  repeats?: boolean;
  /** Without children, the button is its icon alone. */
  children?: ReactNode;
}

/** Renders again when a value that depends on any of the stores changes. */
function useAnywhere<Value>(read: () => Value): Value {
  useApp(read);
  useBattle(read);
  useTools(read);
  return useEditor(read);
}

export function CommandButton({
  id,
  className = '',
  children,
  repeats = !children,
}: CommandButtonProps): ReactNode {
  const command = commandNamed(id);
  const enabled = useAnywhere(() => command.enabled?.() ?? true);
  const pressed = useAnywhere(() => command.pressed?.());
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
