import type { ReactNode } from 'react';
import { clock } from '../../../../core/report/summary/summary';
import { inspect } from '../playback';
import type { Showing } from '../battle-view';

const NEWS_SECONDS = 20;

export function Feed({ showing }: { showing: Showing }): ReactNode {
  return (
    <section className="feed" aria-label="Events">
      {showing.news
        .filter(({ t }) => showing.seconds < t + NEWS_SECONDS)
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
