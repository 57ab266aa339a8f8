import type { ReactNode } from 'react';
import { counted } from '../../../../../core/counted';
import { shownKeys } from '../../../../services/commands/shown-keys';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { membersOf, recallGroup } from '../selecting/groups';
import { KeyedButton, KeyHints, KeyOf, controlCommand, type Hint } from '../keyed';
import { HandedMark } from './handed-mark';
import { openShipMenu } from './ship-menu';
import { useControl } from '../store';

interface ChoiceProps<Value> {
  label: string;
  /** Each value's name, and what it does. */
  options: readonly (readonly [value: Value, name: string, effect: string])[];
  /** The value of each selected thing. */
  values: readonly Value[];
  onChoose: (value: Value) => void;
}

export function Choice<Value extends string>({
  label,
  options,
  values,
  onChoose,
}: ChoiceProps<Value>): ReactNode {
  const present = new Set(values);
  return (
    <div className="segments" role="group" aria-label={label}>
      {options.map(([value, name, effect]) => (
        <button
          key={value}
          className="quiet"
          title={effect}
          aria-pressed={present.has(value) && (present.size === 1 || 'mixed')}
          onClick={() => onChoose(value)}
        >
          {name}
        </button>
      ))}
      <KeyOf command={controlCommand('next-stance')} />
    </div>
  );
}

const NOUNS = { ships: 'ship', turrets: 'turret', people: 'hand' };

function Groups({ battleView }: { battleView: BattleView }): ReactNode {
  const groups = useControl((state) => state.groups);
  return Object.entries(groups).map(([digit, group]) => {
    const members = membersOf(battleView, digit);
    const ships = group?.kind === 'ships' ? members : [];
    const { length } = members;
    const text = counted(length, NOUNS[group?.kind ?? 'ships']);
    return (
      length > 0 && (
        <button
          key={digit}
          className="quiet"
          aria-label={`Group ${digit}: ${text}`}
          onClick={({ shiftKey }) => recallGroup(battleView, digit, shiftKey)}
          onContextMenu={ships.length > 0 ? (event) => openShipMenu(battleView, ships, event) : undefined}
        >
          <kbd>{digit}</kbd> {text} <HandedMark battleView={battleView} ships={ships} />
        </button>
      )
    );
  });
}

interface SelectionPanelProps {
  battleView: BattleView;
  noun: string;
  count: number;
  /** What the right button does with the selection. */
  hints: readonly Hint[];
  children: ReactNode;
}

const SELECTING: readonly Hint[] = [
  ['Shift', 'add'],
  ['Double-click', 'all of a type'],
  ['Right-drag', 'or arrows to pan'],
];

/** The frame that the panels of the command seat share. */
export function SelectionPanel({ battleView, noun, count, hints, children }: SelectionPanelProps): ReactNode {
  const shown: readonly Hint[] = count > 0 ? [...hints, [shownKeys('Mod+1'), 'group']] : SELECTING;
  return (
    <section className="card selection-panel" aria-label="Selection">
      <header>
        <h2>{count > 0 ? counted(count, noun) : `Click or drag a box to select your ${noun}s`}</h2>
        <Groups battleView={battleView} />
        {count > 0 ? (
          <KeyedButton id="zoom-to-own">Zoom to</KeyedButton>
        ) : (
          <KeyedButton id="select-own">Select all</KeyedButton>
        )}
      </header>
      {count > 0 && children}
      <KeyHints hints={shown} />
    </section>
  );
}
