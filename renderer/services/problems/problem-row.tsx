import type { ReactNode } from 'react';
import { fullMessage, isError, type Diagnostic } from '../../../core/xml/diagnostic';
import { useApp } from '../app-store';
import { fileNameOf, modHolding } from '../files/paths';
import { ExplainButton } from './explain-button';
import { SeverityIcon } from '../../ui/severity';

/** So much of a line is shown before the caret, which must stay in view in a narrow panel. */
const MOST_LEAD = 48;

function SourceLine({
  line,
  excerpt: { text, start, length },
}: {
  line: number;
  excerpt: NonNullable<Diagnostic['excerpt']>;
}): ReactNode {
  const lead = text.slice(0, start).trimStart();
  return (
    <code className="source">
      {line} | {lead.length > MOST_LEAD ? `…${lead.slice(-MOST_LEAD)}` : lead}
      <mark data-carets={'^'.repeat(length)}>{text.slice(start, start + length)}</mark>
      {text.slice(start + length)}
    </code>
  );
}

interface ProblemRowProps {
  problem: Diagnostic;
  /** A row that can be clicked leaves out the source line. */
  onClick?: () => void;
  /** Said before the message. */
  children?: ReactNode;
}

export function ProblemRow({ problem, onClick, children }: ProblemRowProps): ReactNode {
  const { file, line, column, code, excerpt } = problem;
  const mods = useApp((state) => state.library.catalog.mods);
  // Many mods have a file of the same name, so one in a mod is named from the mod's folder on.
  const home = modHolding(mods, file);
  const name = home ? fileNameOf(home.folder) + file.slice(home.folder.length) : fileNameOf(file);
  const Row = onClick ? 'button' : 'div';
  return (
    <div className="explained">
      <Row className={`problem ${problem.severity}`} onClick={onClick}>
        <SeverityIcon isError={isError(problem)} />
        <span>
          {children}
          {fullMessage(problem)}
          {excerpt && !onClick && <SourceLine line={line} excerpt={excerpt} />}
        </span>
        <span className="faint" title={`${file} [${code}]`}>
          {name || 'untitled'}:{line}:{column}
        </span>
      </Row>
      <ExplainButton code={code} />
    </div>
  );
}
