import type { ReactNode } from 'react';
import { clamp } from '../../../core/math/vector';

interface CountProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** A whole number. A step counts at once, and typed digits when they are complete. */
export function Count({ label, value, min, max, onChange }: CountProps): ReactNode {
  const submit = (input: HTMLInputElement): void => {
    const typed = input.valueAsNumber;
    input.value = String(value);
    if (Number.isFinite(typed) && typed !== value)
      onChange(clamp(Math.round(typed), min, Math.max(min, max)));
  };
  return (
    <input
      ref={(input) => {
        if (!input) return;
        if (input.dataset.value !== String(value)) input.value = input.dataset.value = String(value);
        // React's `onChange` would fire at every digit.
        input.onchange = () => submit(input);
      }}
      type="number"
      aria-label={label}
      title={label}
      min={min}
      max={max}
    />
  );
}
