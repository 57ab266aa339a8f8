import type { ReactNode } from 'react';
import { useChoices } from './store';

interface TypedProps {
  label: string;
  name: 'runs' | 'battles' | 'firstSeed' | 'points' | 'from' | 'to' | 'steps';
  placeholder?: string;
}

/** A number among the lab's choices. It is read when the study starts. */
export function Typed({ label, name, placeholder }: TypedProps): ReactNode {
  const value = useChoices((choices) => choices[name]);
  return (
    <label>
      {label}
      <input
        inputMode="decimal"
        {...{ value, placeholder }}
        onChange={({ target }) => useChoices.setState({ [name]: target.value })}
      />
    </label>
  );
}
