import { Plus, RotateCcw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { CONTROLS } from '../battle/pilot/controls';
import { shownInput } from '../battle/pilot/shown-input';
import { keysOf } from '../commands/bound-keys';
import type { Command } from '../commands/command';
import { rebind, type Bindable, type Rebinding } from '../commands/rebinding';
import { shownKeys } from '../commands/shown-keys';
import { setPreferences, usePreferences } from '../preferences';
import { listenForKey } from './key-listener';

/** Actions that cannot share a key. */
interface Group {
  heading: string;
  members: readonly Bindable[];
  /** Actions of the whole app, whose keys cannot be taken. */
  fixed: readonly Bindable[];
  isControl: boolean;
  show: (key: string) => string;
}

interface Waiting extends Rebinding {
  group: Group;
  button: HTMLElement;
}

function groupsOf(commands: readonly Command[]): Group[] {
  const members = commands.filter(({ screen }) => screen === 'battle');
  const fixed = commands.filter(({ screen }) => !screen);
  return [
    { heading: 'Flying keys', members: CONTROLS, fixed: [], isControl: true, show: shownInput },
    { heading: 'Battle keys', members, fixed, isControl: false, show: shownKeys },
  ];
}

/** Makes a change if it can be made, and says what else came of it. */
function change({ group, target, from }: Waiting, to: string | undefined, groups: Group[]): string {
  const shown = to === undefined ? '' : group.show(to);
  const holder = group.fixed.find((each) => keysOf(each).some((key) => key === to));
  if (holder) return `${shown} belongs to “${holder.label}” on every screen. Choose another key.`;
  const { bindings, loser } = rebind(usePreferences.getState().keys, group.members, { target, from, to });
  setPreferences({ keys: bindings });
  if (loser)
    return `${shown} was taken from “${loser.label}”, which now has ${keysOf(loser).map(group.show).join(', ') || 'no key'}.`;
  const [control, command] = groups.map(({ members, fixed, show }) =>
    [...members, ...fixed].find((each) => keysOf(each).map(show).includes(shown)),
  );
  return control && command
    ? `In a pilot's or a gunner's seat, ${shown} is “${control.label}” and not “${command.label}”.`
    : '';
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
      take: (key) => end(change(waiting, key, groups)),
      remove: () => end(change(waiting, undefined, groups)),
      cancel: end,
    });
  }, [waiting, groups]);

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
