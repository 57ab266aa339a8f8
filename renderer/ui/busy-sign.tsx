import type { ReactNode } from 'react';
import { useBusy } from './busy';
import { useDialog } from './dialog';

export function BusySign({ label }: { label: string }): ReactNode {
  return (
    <div className="notice busy" role="progressbar" aria-label={label}>
      <span className="spinner" /> {label}…
    </div>
  );
}

/** Says what the app is working on. */
export function Busy(): ReactNode {
  const dialog = useDialog((state) => state.dialog);
  const task = useBusy(({ tasks }) => tasks.findLast((each) => !dialog || each.dialog === dialog));
  return task && <BusySign label={task.label} />;
}
