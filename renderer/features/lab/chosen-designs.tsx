import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/icon-button';

interface ChosenProps {
  label: string;
  prompt: string;
  keys: readonly string[];
  isFull: boolean;
  nameOf: (key: string) => string;
  onChange: (keys: string[]) => void;
  /** The options for what may be added. */
  children: ReactNode;
}

/** A list that grows from a drop-down. */
export function ChosenDesigns({
  label,
  prompt,
  keys,
  isFull,
  nameOf,
  onChange,
  children,
}: ChosenProps): ReactNode {
  return (
    <>
      <label>
        {label}
        <select value="" disabled={isFull} onChange={({ target }) => onChange([...keys, target.value])}>
          <option value="">{prompt}</option>
          {children}
        </select>
      </label>
      <ul className="lab-types" aria-label={`Chosen ${label.toLowerCase()}`}>
        {keys.map((key) => (
          <li key={key} title={key}>
            {nameOf(key)}
            <IconButton
              type="button"
              label={`Remove ${nameOf(key)}`}
              icon={X}
              onClick={() => onChange(keys.filter((each) => each !== key))}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
