import { Plus, RotateCcw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { keysOf } from '../../services/commands/bound-keys';
import type { Command } from '../../services/commands/command';
import type { Bindable, Rebinding } from '../../services/commands/rebinding';
import { setPreferences, usePreferences } from '../../services/preferences';
import { changeKey, groupsOf, type Group } from './key-groups';
import { listenForKey } from './key-listener';

interface Waiting extends Rebinding {
  group: Group;
  button: HTMLElement;
}

function promptOf({ group, from }: Waiting): string {
  const more = group.isControl ? ' or a gamepad button, or click here again with a mouse button' : '';
  return `Press a key${more}. ${from === undefined ? '' : 'Backspace removes it. '}Esc cancels.`;
}

export function KeysSection({ commands }: { commands: readonly Command[] }): ReactNode {
  const isChanged = Object.keys(usePreferences((state) => state.keys)).length > 0;
  const [groups] = useState(() => groupsOf(commands));
  const [waiting, setWaiting] = useState<Waiting>();
  const [note, setNote] = useState<{ about: Bindable; text: string }>();

  useEffect(() => {
    if (!waiting) return;
    const end = (text = ''): void => {
      setNote({ about: waiting.target, text });
      setWaiting(undefined);
    };
    return listenForKey(waiting.group.isControl, waiting.button, {
      take: (input) => end(changeKey(waiting.group, waiting, input)),
      remove: () => end(changeKey(waiting.group, waiting, undefined)),
      cancel: end,
    });
  }, [waiting]);

  const keyButton = (group: Group, target: Bindable, from: string | undefined, index: number): ReactNode => {
    const isWaiting = waiting?.target === target && waiting.from === from;
    return (
      <button
        key={index}
        className={from === undefined ? 'quiet' : ''}
        aria-label={from === undefined ? 'Add a key' : undefined}
        aria-pressed={isWaiting}
        onClick={({ currentTarget: button }) => setWaiting({ group, target, from, button })}
      >
        {from === undefined ? <Plus /> : group.show(from)}
      </button>
    );
  };
  const reset = (): void => {
    setPreferences({ keys: {} });
    setNote(undefined);
  };

  return (
    <>
      {groups.map((group) => (
        <section key={group.heading} className="bindings">
          <h3>{group.heading}</h3>
          {group.members.map((target) => (
            <div key={target.id} role="group" aria-label={target.label}>
              <span>{target.label}</span>
              {[...keysOf(target), undefined].map((from, index) => keyButton(group, target, from, index))}
              <p role="status">
                {waiting?.target === target ? promptOf(waiting) : note?.about === target && note.text}
              </p>
            </div>
          ))}
        </section>
      ))}
      <button disabled={!isChanged} onClick={reset}>
        <RotateCcw /> Reset all keys
      </button>
    </>
  );
}
