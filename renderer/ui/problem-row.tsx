import { CircleX, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { fullMessage, isError, type Diagnostic } from '../../core/xml/diagnostic';
import { useApp } from '../app-store';
import { fileNameOf } from '../files/paths';

export function ProblemRow({ problem, onClick }: { problem: Diagnostic; onClick?: () => void }): ReactNode {
  const { file, line, column, code, excerpt } = problem;
  const mods = useApp((state) => state.library.catalog.mods);
  // Many mods have a file of the same name, so one in a mod is named from the mod's folder on.
  const home = mods.find(({ folder }) => file.startsWith(folder) && /[\\/]/.test(file[folder.length]));
  const name = home ? fileNameOf(home.folder) + file.slice(home.folder.length) : fileNameOf(file);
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
        {name || 'untitled'}:{line}:{column}
      </span>
    </Row>
  );
}
