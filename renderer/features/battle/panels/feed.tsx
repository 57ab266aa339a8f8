import type { ReactNode } from 'react';
import { clock } from '../../../../core/report/summary/summary';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { inspectUnit } from '../../../services/battle/shown';

const NEWS_SECONDS = 20;

export function Feed({ battleView }: { battleView: BattleView }): ReactNode {
  return (
    <section className="feed" aria-label="Events">
      {battleView.news
        .filter(({ t }) => battleView.seconds < t + NEWS_SECONDS)
        .map(({ t, unit, name, color, text }, index) => (
          <button key={index} className="quiet" onClick={() => inspectUnit(unit)}>
            <span className="faint">{clock(t)}</span>{' '}
            <span>
              <strong style={{ color }}>{name}</strong> {text}
            </span>
          </button>
        ))}
    </section>
  );
}
