import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { fullMessage, isError, type Diagnostic } from '../../core/xml/diagnostic';
import { fileNameOf } from '../files/paths';

export function ProblemRow({ problem, onClick }: { problem: Diagnostic; onClick?: () => void }): ReactNode {
  const { file, line, column, code, excerpt } = problem;
  const Row = onClick ? 'button' : 'div';
  return (
    <Row className={`problem ${problem.severity}`} onClick={onClick}>
      {isError(problem) ? <CircleX aria-label="Error" /> : <TriangleAlert aria-label="Warning" />}
      <span>
        {fullMessage(problem)}
        {excerpt && !onClick && (
          <code>
            {excerpt.text.slice(0, excerpt.start).trimStart()}
            <mark>{excerpt.text.slice(excerpt.start, excerpt.start + excerpt.length)}</mark>
            {excerpt.text.slice(excerpt.start + excerpt.length)}
          </code>
        )}
      </span>
      <span className="faint" title={`${file} [${code}]`}>
        {fileNameOf(file) || 'untitled'}:{line}:{column}
      </span>
    </Row>
  );
}
