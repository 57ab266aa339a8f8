import { useCallback, type ReactNode } from 'react';
import { figure, several } from '../../../../core/report/document';
import { STATUSES } from '../../../../core/scenario/elements/subject';
import { DESTROYED } from '../../../../core/sim/state';
import { LongList } from '../../../ui/long-list';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { useProbe } from '../use-probe';
import { secondsAt } from './entry-row';
import { missionName } from './rows';
import { inspectUnit } from '../../../services/battle/shown';

const MOST_WATCHED = 24;

function MissionRow({ battleView, number }: { battleView: BattleView; number: number }): ReactNode {
  const mission = useProbe(useCallback((probe) => probe.mission(number), [number]));
  const { status } = battleView.frame.units;
  const watched = mission?.watched.filter((unit) => unit < battleView.roster.length) ?? [];
  const name = missionName(battleView, number);
  return (
    <div className="mission-state" role="group" aria-label={name}>
      <p className="entry-head">
        <strong className="path">{name}</strong>
        {mission && mission.plays > 0 && number > 0 && (
          <span className="faint">
            {several(mission.plays, 'play')}, last started at {secondsAt(mission.startedAt)}
          </span>
        )}
        <span className={`badge end ${mission?.state}`}>{mission?.state}</span>
      </p>
      <p className="faint">
        Watch list:{' '}
        {watched.length === 0
          ? 'empty'
          : `${several(watched.length, 'unit')}, ${figure(watched.filter((unit) => status[unit] === DESTROYED).length)} destroyed`}
      </p>
      {watched.slice(0, MOST_WATCHED).map((unit) => (
        <button key={unit} className="quiet" onClick={() => inspectUnit(unit)}>
          {battleView.nameOf(unit)} <span className="faint">{STATUSES[status[unit]]}</span>
        </button>
      ))}
      {watched.length > MOST_WATCHED && (
        <span className="faint">and {figure(watched.length - MOST_WATCHED)} more</span>
      )}
    </div>
  );
}

/** The variables, the missions with their watch lists, and the credits. */
export function StatePage({ battleView }: { battleView: BattleView }): ReactNode {
  const figures = useProbe(useCallback((probe) => probe.figures(), []));
  if (!figures) return null;
  const variables = Object.entries(figures.variables);
  // A heading, a figure with its name, or the number of a mission.
  const items: (string | [string, number] | number)[] = [
    ...(variables.length > 0 ? ['Variables', ...variables] : []),
    'Missions',
    ...battleView.rules.plan.missions.keys(),
    'Credits',
    ...figures.credits.map((credits, faction): [string, number] => [
      battleView.factionName(faction),
      credits,
    ]),
    'Points',
    ['Score', figures.score],
  ];
  return (
    <LongList label="State" items={items} rowHeight={28}>
      {(item) =>
        typeof item === 'string' ? (
          <h2 className="mission-head">{item}</h2>
        ) : typeof item === 'number' ? (
          <MissionRow battleView={battleView} number={item} />
        ) : (
          <p className="score">
            <span className="path">{item[0]}</span> <strong>{item[1]}</strong>
          </p>
        )
      }
    </LongList>
  );
}
