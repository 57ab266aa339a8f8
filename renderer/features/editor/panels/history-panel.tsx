import type { ReactNode } from 'react';
import { LongList } from '../../../ui/long-list';
import { stepLabel } from '../edits/step-label';
import { goToStep, useEditor } from '../store';

/** Every step, the newest first. Those that are undone stay until the next edit. */
export function HistoryPanel(): ReactNode {
  const past = useEditor((state) => state.past);
  const future = useEditor((state) => state.future);
  const current = useEditor((state) => state.document);
  const saved = useEditor((state) => state.file && state.saved);
  const documents = [...past, { document: current }, ...future.toReversed()].map(({ document }) => document);
  if (documents.length === 1)
    return <p className="empty">Each edit is listed here. Click one to go back to it.</p>;
  return (
    <LongList label="History" items={[...documents.keys()].reverse()} rowHeight={28}>
      {(step) => (
        <button
          className="row step"
          aria-pressed={step === past.length}
          data-undone={step > past.length || undefined}
          onClick={() => goToStep(step)}
        >
          <span className="faint">{step}</span>{' '}
          <span className="path">
            {step === 0 ? 'Start' : stepLabel(documents[step - 1], documents[step])}
          </span>{' '}
          {documents[step] === saved && <span className="badge">saved</span>}
        </button>
      )}
    </LongList>
  );
}
