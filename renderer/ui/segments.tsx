import type { ReactNode } from 'react';
import { capitalised } from '../../core/capitalised';

/** A row of buttons, of which one is chosen. */
export function Segments<Value extends string>(props: {
  label: string;
  values: readonly Value[];
  chosen: Value;
  onChoose: (value: Value) => void;
}): ReactNode {
  return (
    <div className="segments" role="group" aria-label={props.label}>
      {props.values.map((value) => (
        <button key={value} aria-pressed={value === props.chosen} onClick={() => props.onChoose(value)}>
          {capitalised(value)}
        </button>
      ))}
    </div>
  );
}
