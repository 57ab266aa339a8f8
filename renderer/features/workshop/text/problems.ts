import { startCompletion } from '@codemirror/autocomplete';
import { isolateHistory } from '@codemirror/commands';
import { forEachDiagnostic, setDiagnostics, type Action, type Diagnostic as Mark } from '@codemirror/lint';
import type { EditorState, TransactionSpec } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { fixesFor, underlineOf } from '../../../../core/assist/fixes';
import type { Outline } from '../../../../core/assist/outline';
import { fullMessage, type Diagnostic } from '../../../../core/xml/diagnostic';
import { attempt } from '../../../ui/notices';
import { requireMod } from '../definitions/editing';
import { outlineIn } from './outline';

/** Marking takes a search through the file for each, and nobody reads so many. */
const MOST_MARKS = 500;

/** The text may have changed since it was checked, so the edits are worked out when they are wanted. */
function actionFor(problem: Diagnostic, title: string): Action {
  return {
    name: title,
    apply(view, from) {
      const fix = fixesFor(outlineIn(view.state), from, problem).find((each) => each.title === title);
      if (!fix) return;
      const selection = fix.cursor === undefined ? undefined : { anchor: fix.cursor };
      view.dispatch({
        changes: fix.edits,
        selection,
        userEvent: 'fix',
        annotations: isolateHistory.of('full'),
      });
      view.focus();
      if (selection) startCompletion(view);
    },
  };
}

function actionsFor(problem: Diagnostic, outline: Outline, offset: number): Action[] {
  const { remedy } = problem;
  if (remedy?.kind === 'require-mod')
    return [{ name: `Require ${remedy.mod}`, apply: () => attempt(() => requireMod(remedy.mod)) }];
  return fixesFor(outline, offset, problem).map(({ title }) => actionFor(problem, title));
}

/** Underlines the problems that were found in a state's text. */
export function marking(state: EditorState, problems: readonly Diagnostic[]): TransactionSpec {
  const { doc, readOnly } = state;
  const marks = problems.slice(0, MOST_MARKS).map((problem): Mark => {
    const outline = outlineIn(state);
    const line = doc.line(Math.min(problem.line, doc.lines));
    const { from, to } = underlineOf(outline, Math.min(line.from + problem.column - 1, line.to), problem);
    return {
      from,
      to: Math.min(to, doc.length),
      severity: problem.severity,
      message: fullMessage(problem),
      source: problem.code,
      actions: readOnly ? [] : actionsFor(problem, outline, from),
    };
  });
  return setDiagnostics(state, marks);
}

/** The problem that is nearest to the cursor on its line, where it now lies. */
export function problemAtCursor(state: EditorState): Mark | undefined {
  const { head } = state.selection.main;
  const line = state.doc.lineAt(head);
  const marks: Mark[] = [];
  forEachDiagnostic(state, (mark, from, to) => {
    if (from <= line.to && to >= line.from) marks.push({ ...mark, from, to });
  });
  const distance = ({ from, to }: Mark): number => Math.max(from - head, head - to, 0);
  return marks.sort((a, b) => distance(a) - distance(b)).at(0);
}

export function applyFirstFix(view: EditorView): boolean {
  const mark = problemAtCursor(view.state);
  mark?.actions?.at(0)?.apply(view, mark.from, mark.to);
  return true;
}
