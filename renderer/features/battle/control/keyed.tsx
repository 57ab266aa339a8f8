import type { ReactNode } from 'react';
import { attempt } from '../../../ui/notices';
import { useKeysOf } from '../../../services/commands/bound-keys';
import { isAvailable, type Command } from '../../../services/commands/command';
import { CONTROL_COMMANDS } from '../commands/control-commands';
import { shownKeys } from '../../../services/commands/shown-keys';

type ControlId = (typeof CONTROL_COMMANDS)[number]['id'];

export function controlCommand(id: ControlId): Command {
  return CONTROL_COMMANDS.find((command) => command.id === id) as Command;
}

export function KeyOf({ command }: { command: Command }): ReactNode {
  const keys = useKeysOf(command).at(0);
  return keys && <kbd aria-hidden>{shownKeys(keys)}</kbd>;
}

interface KeyedButtonProps {
  id: ControlId;
  /** It steps through choices, so a second click counts. */
  repeats?: boolean;
  children: ReactNode;
}

/** A command's button, with its key on it. */
export function KeyedButton({ id, repeats, children }: KeyedButtonProps): ReactNode {
  const command = controlCommand(id);
  return (
    <button
      data-repeats={repeats}
      title={command.label}
      disabled={!isAvailable(command)}
      onClick={() => attempt(command.run)}
    >
      {children} <KeyOf command={command} />
    </button>
  );
}

export type Hint = readonly [keys: string, effect: string];

export function KeyHints({ hints }: { hints: readonly Hint[] }): ReactNode {
  return (
    <p className="key-hints faint">
      {hints.map(([keys, effect]) => (
        <span key={keys}>
          <kbd>{keys}</kbd> {effect}
        </span>
      ))}
    </p>
  );
}
