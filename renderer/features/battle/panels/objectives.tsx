import { Circle, CircleCheck, CircleMinus, CircleX, type LucideIcon } from 'lucide-react';
import { Fragment, useCallback, type ReactNode } from 'react';
import { clamp } from '../../../../core/math/vector';
import { figure } from '../../../../core/report/document';
import { isScored, stateInWords } from '../../../../core/report/summary/objectives';
import type { ObjectiveState } from '../../../../core/scenario/contexts/world';
import { Meter } from '../../../ui/meter';
import { currentMode } from '../control/modes';
import type { LiveObjective } from '../../../services/battle/worker/probe';
import { Prompt } from '../../../services/controls/prompt';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { useProbe } from '../use-probe';
import { useBattle } from '../../../services/battle/shown';

const NOTICE_SECONDS = 6;

const LOOKS: Record<ObjectiveState, { Icon: LucideIcon; notice: string }> = {
  open: { Icon: Circle, notice: 'New objective' },
  complete: { Icon: CircleCheck, notice: 'Objective met' },
  failed: { Icon: CircleX, notice: 'Objective failed' },
  dropped: { Icon: CircleMinus, notice: 'Objective dropped' },
};

export function ObjectiveLine({
  objective,
  isOver = false,
}: {
  objective: LiveObjective;
  isOver?: boolean;
}): ReactNode {
  const { id, text, kind, state, score, progress, reason } = objective;
  const { Icon } = LOOKS[state];
  const words = useBattle(({ battleView }) => battleView?.objectiveWords(id));
  const notes = [
    kind,
    score !== 0 && `${figure(score)} points`,
    (isOver || state !== 'open') && stateInWords(state, isOver, reason),
  ];
  return (
    <div className={`objective ${state}`} role="group" aria-label={text}>
      <Icon />
      <div>
        <span>
          <Prompt text={words ?? text} mode={isOver || state !== 'open' ? undefined : currentMode().id} />{' '}
          <span className="faint">{notes.filter(Boolean).join(' · ')}</span>
        </span>
        {progress && (
          <Meter
            label="Progress"
            detail={progress.text}
            share={clamp(progress.done / (progress.total || 1), 0, 1)}
            color="var(--accent)"
          />
        )}
      </div>
    </div>
  );
}

export function Score({ score }: { score: number }): ReactNode {
  return (
    <p className="score">
      Score <strong>{figure(score)}</strong>
    </p>
  );
}

/** The objectives that the player knows of, under their missions. */
export function Objectives({ battleView }: { battleView: BattleView }): ReactNode {
  const goals = useProbe(useCallback((probe) => probe.goals(), []));
  if (!goals) return null;
  return (
    <div className="objectives" role="group" aria-label="Objectives">
      {battleView.setup.hero !== undefined && (
        <strong>Foil these aims of {battleView.names('faction', battleView.setup.hero)}</strong>
      )}
      {goals.objectives.map((objective, i, all) => (
        <Fragment key={objective.id}>
          {objective.mission !== null && objective.mission !== all[i - 1]?.mission && (
            <strong className="faint">{battleView.names('mission', objective.mission)}</strong>
          )}
          <ObjectiveLine objective={objective} />
        </Fragment>
      ))}
      {goals.more > 0 && <p className="faint">and {figure(goals.more)} more</p>}
      {isScored(goals) && <Score score={goals.score} />}
    </div>
  );
}

export function ObjectiveNotices({ battleView }: { battleView: BattleView }): ReactNode {
  return (
    <div className="objective-notices" aria-live="polite">
      {battleView.notices
        .filter(({ t }) => battleView.seconds < t + NOTICE_SECONDS)
        .map(({ t, state, text, reason }, index) => {
          const { Icon, notice } = LOOKS[state];
          return (
            <p key={`${t} ${index}`} className={`card ${state}`}>
              <Icon /> <strong>{notice}</strong>{' '}
              <span>
                <Prompt text={text} /> {reason && <span className="faint">{reason}</span>}
              </span>
            </p>
          );
        })}
    </div>
  );
}
