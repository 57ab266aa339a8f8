import type { ReactNode } from 'react';
import { clock } from '../../../../core/report/summary/summary';
import { inspect } from '../playback';
import type { BattleView } from '../battle-view';

const NEWS_SECONDS = 20;

export function Feed({ battleView }: { battleView: BattleView }): ReactNode {
  return (
    <section className="feed" aria-label="Events">
      {battleView.news
        .filter(({ t }) => battleView.seconds < t + NEWS_SECONDS)
        .map(({ t, unit, name, color, text }, index) => (
          <button key={index} className="quiet" onClick={() => inspect(unit)}>
            <span className="faint">{clock(t)}</span>{' '}
            <span>
              <strong style={{ color }}>{name}</strong> {text}
            </span>
          </button>
        ))}
    </section>
  );
}
