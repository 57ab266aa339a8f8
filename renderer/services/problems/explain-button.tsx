import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../../ui/notices';
import { manual } from '../manual';

/** Leads from a diagnostic to what the manual says of its code. */
export function ExplainButton({ code }: { code: string }): ReactNode {
  const label = `Explain ${code}`;
  return (
    <button
      className="icon"
      aria-label={label}
      title={label}
      onClick={() => attempt(() => manual.get().show(`diagnostics.md#${code}`))}
    >
      <CircleHelp />
    </button>
  );
}
