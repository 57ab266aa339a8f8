import { CircleCheck, Wrench } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useMemo, type ReactNode } from 'react';
import { LOGIC_TAGS } from '../../../../core/scenario/editing/logic-parts';
import { partsNamed, type ScenarioFinding } from '../../../../core/scenario/view';
import { isError, locate, type Diagnostic } from '../../../../core/xml/diagnostic';
import { useApp } from '../../../services/app-store';
import { attempt } from '../../../ui/notices';
import { LongList } from '../../../ui/long-list';
import { ProblemRow } from '../../../services/problems/problem-row';
import { errorsFirst } from '../../../ui/severity';
import { useChecked } from '../checked';
import { HistoryPanel } from './history-panel';
import { LogicPanel } from '../logic/logic-panel';
import { selectAndShow } from '../selection';
import { edit, sceneNow, useEditor, useScene, type EditorState } from '../store';

interface Listed {
  problem: Diagnostic;
  /** Absent for a problem in a mod's file. */
  culprits?: number[];
  fix?: ScenarioFinding['fix'];
}

/** The scenario's problems, then those of the mods. */
function useProblems(): Listed[] {
  const { view, findings } = useChecked();
  const file = useEditor((state) => state.file ?? '');
  // A fix is made from the document that was checked, and would drop any edit since.
  const isCurrent = useEditor((state) => findings.length === 0 || state.document === view.document);
  const inMods = useApp((state) => state.library.diagnostics);
  return useMemo(() => {
    const own = locate({ ...view.document, file }, findings).map((problem, index) => ({
      problem,
      culprits: findings[index].culprits,
      fix: isCurrent ? findings[index].fix : undefined,
    }));
    own.sort((a, b) => errorsFirst(a.problem, b.problem));
    return [...own, ...inMods.map((problem) => ({ problem }))];
  }, [view, findings, file, inMods, isCurrent]);
}

/** The list may be an edit behind, and its own fix would take that edit back, so the problem is looked up afresh. */
function applyFix(label: string, culprit?: number): void {
  const found = sceneNow().findings.find(
    ({ fix, culprits }) => fix?.label === label && culprits[0] === culprit,
  );
  if (found?.fix) edit(found.fix.apply());
}

export function BottomPanel(): ReactNode {
  const { view } = useScene();
  const panel = useEditor((state) => state.panel);
  const problems = useProblems();
  const logic = LOGIC_TAGS.reduce((sum, tag) => sum + partsNamed(view, tag).length, 0);
  return (
    <Tabs.Root
      className="panel grow"
      value={panel}
      onValueChange={(value) => useEditor.setState({ panel: value as EditorState['panel'] })}
    >
      <Tabs.List className="tabs">
        <Tabs.Trigger value="problems">
          Problems{' '}
          <span className={problems.some(({ problem }) => isError(problem)) ? 'badge error' : 'badge'}>
            {problems.length}
          </span>
        </Tabs.Trigger>
        <Tabs.Trigger value="logic">
          Triggers <span className="badge">{logic}</span>
        </Tabs.Trigger>
        <Tabs.Trigger value="history">History</Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content value="problems" className="tab">
        {problems.length > 0 ? (
          <LongList label="Problems" items={problems} rowHeight={30}>
            {({ problem, culprits, fix }) => (
              <div className="fixable">
                <ProblemRow problem={problem} onClick={culprits && (() => selectAndShow(culprits))} />
                {fix && (
                  <button className="fix" onClick={() => attempt(() => applyFix(fix.label, culprits?.[0]))}>
                    <Wrench /> {fix.label}
                  </button>
                )}
              </div>
            )}
          </LongList>
        ) : (
          <p className="empty">
            <CircleCheck className="good" /> No problems. Press Play when you are ready.
          </p>
        )}
      </Tabs.Content>
      <Tabs.Content value="logic" className="tab">
        <LogicPanel />
      </Tabs.Content>
      <Tabs.Content value="history" className="tab">
        <HistoryPanel />
      </Tabs.Content>
    </Tabs.Root>
  );
}
