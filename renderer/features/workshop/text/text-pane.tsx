import type { EditorView } from '@codemirror/view';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { attempt } from '../../../ui/notices';
import { shownKeys } from '../../../services/commands/shown-keys';
import { ExplainButton } from '../../../services/problems/explain-button';
import { dispatch, useWorkshop } from '../store';
import { mountEditor, TEXT_ACTIONS } from './editor';
import { ListingPanel } from './listing-panel';
import { marking, problemAtCursor } from './problems';
import './text.css';

/** The problem on the cursor's line, with its quick fixes. */
function CursorProblem({ view }: { view: EditorView }): ReactNode {
  const mark = problemAtCursor(useWorkshop(({ state }) => state));
  if (!mark) return null;
  return (
    <div className={`cursor-problem ${mark.severity}`} role="group" aria-label="Quick fixes">
      <span>{mark.message}</span>
      {mark.actions?.map((action) => (
        <button key={action.name} onClick={() => action.apply(view, mark.from, mark.to)}>
          {action.name}
        </button>
      ))}
      {mark.source && <ExplainButton code={mark.source} />}
    </div>
  );
}

export function TextPane(): ReactNode {
  const [view, setView] = useState<EditorView>();
  const diagnostics = useWorkshop((store) => store.diagnostics);
  const checked = useWorkshop((store) => store.checked);

  const mount = useCallback((parent: HTMLDivElement) => {
    const [mounted, unmount] = mountEditor(parent);
    setView(mounted);
    return unmount;
  }, []);

  // Until the text as it stands has been checked, the old marks move with it.
  useEffect(() => {
    const { state } = useWorkshop.getState();
    if (checked === state.doc) dispatch(marking(state, diagnostics));
  }, [diagnostics, checked]);

  return (
    <div className="text-pane">
      <div className="text" ref={mount} />
      {view && <CursorProblem view={view} />}
      <ListingPanel />
      <div className="text-actions">
        {TEXT_ACTIONS.map(({ label, key, act }) => (
          <button
            key={label}
            title={shownKeys(key.replace(/-./, (rest) => `+${rest[1].toUpperCase()}`))}
            onClick={() => {
              view?.focus();
              attempt(() => view && act(view));
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
