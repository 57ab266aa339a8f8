import type { ReactNode } from 'react';
import { figure, percentOfWhole } from '../../../core/report/document';
import { describeHeadCount } from '../../../core/report/summary/head-count';
import { isScored } from '../../../core/report/summary/objectives';
import { headline, type Summary } from '../../../core/report/summary/summary';
import { describeCommander } from '../../../core/scenario/commanders';
import { inFigures } from '../../../core/scenario/credits';
import { CommandButton } from '../../services/commands/command-button';
import { Modal } from '../../ui/modal';
import { ObjectiveLine, Score } from './panels/objectives';
import { ResultMedal } from './result-medal';
import { useAnswer } from '../../ui/use-answer';
import { shownBattle, useBattle } from '../../services/battle/shown';

function close(): void {
  useBattle.setState({ resultShown: false });
}

function Lessons({ hash }: { hash: string }): ReactNode {
  const { answer = [] } = useAnswer(async () => shownBattle()?.simulation.lessons(), hash);
  return (
    answer.length > 0 && (
      <section className="lessons" aria-label="Lessons">
        <h3 className="faint">For your next fit</h3>
        <ul>
          {answer.map((lesson) => (
            <li key={lesson}>{lesson}</li>
          ))}
        </ul>
      </section>
    )
  );
}

export function ResultDialog({ summary, leaveLabel }: { summary: Summary; leaveLabel: string }): ReactNode {
  const hasCredits = summary.factions.some(({ credits }) => credits > 0);
  return (
    <Modal title={headline(summary)} className={`wide result ${summary.outcome}`} onCancel={close}>
      <p>{summary.reason}</p>
      {/* It comes first and takes the focus, so that a key that was firing guns presses no button. */}
      <div className="scroll" tabIndex={0}>
        <ResultMedal summary={summary} />
        <div className="result-objectives">
          {summary.objectives
            .filter(({ known }) => known)
            .map((objective) => (
              <ObjectiveLine key={objective.id} objective={objective} isOver />
            ))}
          {isScored(summary) && <Score score={summary.score} />}
        </div>
        <table>
          <thead>
            <tr>
              <th>Faction</th>
              <th>Units left</th>
              <th>Damage dealt</th>
              <th>Accuracy</th>
              {hasCredits && <th>Credits</th>}
            </tr>
          </thead>
          <tbody>
            {summary.factions.map(({ id, name, color, fleet, damage, hits, shots, credits, commander }) => (
              <tr key={id}>
                <td>
                  <span style={{ color }}>●</span> {name}
                  {commander !== 'none' && (
                    <span className="faint">, under {describeCommander(commander)}</span>
                  )}
                </td>
                <td>{describeHeadCount(fleet)}</td>
                <td>{figure(damage)}</td>
                <td>{percentOfWhole(hits, shots)}</td>
                {hasCredits && <td>{inFigures(credits)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
        <Lessons hash={summary.hash} />
        <p className="faint">
          Seed {summary.seed}, hash <code aria-label="Hash">{summary.hash}</code>
          {summary.mods.length > 0 && `, mods ${summary.mods.join(', ')}`}
        </p>
      </div>
      <footer>
        <CommandButton id="rematch" className="primary">
          Rematch
        </CommandButton>
        <CommandButton id="swap-sides">Swap sides</CommandButton>
        <CommandButton id="edit-battle">Edit this battle</CommandButton>
        <CommandButton id="report">Battle report</CommandButton>
      </footer>
      <footer>
        <CommandButton id="watch-again" className="quiet">
          Watch it again
        </CommandButton>
        <CommandButton id="keep-replay" className="quiet">
          Keep the replay
        </CommandButton>
        <button className="quiet" onClick={close}>
          Look around
        </button>
        <CommandButton id="leave" className="quiet">
          {leaveLabel}
        </CommandButton>
      </footer>
    </Modal>
  );
}
