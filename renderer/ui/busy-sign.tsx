import type { ReactNode } from 'react';
import { useApp } from '../services/app-store';
import { useBusy } from './busy';

export function BusySign({ label }: { label: string }): ReactNode {
  return (
    <div className="notice busy" role="progressbar" aria-label={label}>
      <span className="spinner" /> {label}…
    </div>
  );
}

/** Says what the app is working on. */
export function Busy(): ReactNode {
  const dialog = useApp((state) => state.dialog);
  const task = useBusy(({ tasks }) => tasks.findLast((each) => !dialog || each.dialog === dialog));
  return task && <BusySign label={task.label} />;
}
