import type { ReactNode } from 'react';
import { clamp } from '../../../../core/math/vector';
import { commitTyping } from '../../../ui/typing';
import { useTypedText } from '../../../ui/use-typed-text';

interface CountProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** React's `onChange` fires at every digit, and the native event only at a step or at the end. */
function commitSteps(input: HTMLInputElement | null): void {
  if (input) input.onchange = commitTyping;
}

/** A whole number. A step counts at once, and typed digits when they are complete. */
export function Count({ label, value, min, max, onChange }: CountProps): ReactNode {
  const { box } = useTypedText({
    text: String(value),
    commit(typed) {
      if (typed) onChange(clamp(Math.round(Number(typed)), min, Math.max(min, max)));
      return undefined;
    },
  });
  return (
    <input {...box} ref={commitSteps} type="number" aria-label={label} title={label} min={min} max={max} />
  );
}
