import type { ReactNode } from 'react';
import { reportTables } from '../../core/report/report';
import { headline, type Summary } from '../../core/report/summary';
import { CommandButton } from '../ui/command-button';
import { Modal } from '../ui/modal';
import { useBattle } from './store';

function close(): void {
  useBattle.setState({ resultShown: false });
}

export function Result({ summary, leaveLabel }: { summary: Summary; leaveLabel: string }): ReactNode {
  return (
    <Modal title={headline(summary)} className={`wide result ${summary.outcome}`} onCancel={close}>
      <p>{summary.reason}</p>
      <footer>
        <CommandButton id="leave" className="primary">
          {leaveLabel}
        </CommandButton>
        <CommandButton id="restart">Play again</CommandButton>
        <button onClick={close}>Look around</button>
        <span className="faint end">
          Seed {summary.seed}, hash <code aria-label="Hash">{summary.hash}</code>
        </span>
      </footer>
      <div className="scroll" tabIndex={0}>
        {reportTables(summary).map(({ title, head, rows, note }) => (
          <table key={title}>
            <caption>
              {title} <span className="faint">{note}</span>
            </caption>
            <thead>
              <tr>
                {head.map((cell) => (
                  <th key={cell}>{cell}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell, column) => (
                    <td key={column}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
    </Modal>
  );
}
