import { tableUseOf } from '../../services/controls/table-uses';
import { controlPressed, CONTROLS } from '../../services/controls/controls';
import { shownInput } from '../../services/controls/shown-input';
import { keysOf } from '../../services/commands/bound-keys';
import type { Command } from '../../services/commands/command';
import { rebind, type Bindable, type Rebinding } from '../../services/commands/rebinding';
import { shownKeys } from '../../services/commands/shown-keys';
import { boundName, namesOfPress } from '../../services/commands/spelling';
import { setPreferences, usePreferences } from '../../services/preferences';
import { isChord } from '../../ui/keys';

/** Actions that cannot share a key. */
export interface Group {
  heading: string;
  members: readonly Bindable[];
  isControl: boolean;
  show: (key: string) => string;
  /** The name under which a press is kept, or why it cannot be. */
  read(press: KeyboardEvent): { key: string } | { refusal: string };
  /** What else has a use for the press, once it is bound. */
  clashes(press: KeyboardEvent, shown: string): (string | undefined)[];
}

function holderOf(actions: readonly Bindable[], key: string | undefined): Bindable | undefined {
  return actions.find((action) => keysOf(action).some((each) => each === key));
}

export function groupsOf(commands: readonly Command[]): Group[] {
  const members = commands.filter(({ screen }) => screen === 'battle');
  const everywhere = commands.filter(({ screen }) => !screen);
  const all = [...members, ...everywhere];
  const isBound = (key: string): boolean => holderOf(all, key) !== undefined;
  const inSeat = (press: KeyboardEvent, shown: string): string | undefined => {
    const [control, command] = [controlPressed(press), holderOf(all, boundName(press, isBound))];
    return (
      control &&
      command &&
      `In a pilot's or a gunner's seat, ${shown} is “${control.label}” and not “${command.label}”.`
    );
  };
  const flying: Group = {
    heading: 'Flying keys',
    members: CONTROLS,
    isControl: true,
    show: shownInput,
    read: (press) =>
      isChord(press)
        ? { refusal: 'A flying key is one key, without Ctrl, Alt or Cmd. Choose another key.' }
        : { key: press.code },
    clashes: (press, shown) => [inSeat(press, shown)],
  };
  const battle: Group = {
    heading: 'Battle keys',
    members,
    isControl: false,
    show: shownKeys,
    read(press) {
      const names = namesOfPress(press);
      const key = names.find(isBound) ?? names[names.length - 1];
      const holder = holderOf(everywhere, key);
      return holder
        ? { refusal: `${shownKeys(key)} belongs to “${holder.label}” on every screen. Choose another key.` }
        : { key };
    },
    clashes(press, shown) {
      const use = tableUseOf(press);
      return [use && `${shown} was taken from ${use}.`, inSeat(press, shown)];
    },
  };
  return [flying, battle];
}

/** Changes a key to `input`, or removes it. Returns why that cannot be done, or what else came of it. */
export function changeKey(
  group: Group,
  { target, from }: Rebinding,
  input: KeyboardEvent | string | undefined,
): string {
  const read = typeof input === 'object' ? group.read(input) : { key: input };
  if ('refusal' in read) return read.refusal;
  const { bindings, loser } = rebind(usePreferences.getState().keys, group.members, {
    target,
    from,
    to: read.key,
  });
  setPreferences({ keys: bindings });
  const shown = group.show(read.key ?? '');
  const left = loser && (keysOf(loser).map(group.show).join(', ') || 'no key');
  return [
    loser && `${shown} was taken from “${loser.label}”, which now has ${left}.`,
    ...(typeof input === 'object' ? group.clashes(input, shown) : []),
  ]
    .filter(Boolean)
    .join(' ');
}
