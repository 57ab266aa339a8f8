import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { bySeed, type Run, type Series } from '../../core/lab/study';
import { clock } from '../../core/report/summary';
import { attempt } from '../app-store';
import { LongList } from '../ui/long-list';
import { watchRun } from './studying';

const ORDERS: Record<string, (a: Run, b: Run) => number> = {
  'By seed': bySeed,
  'Shortest first': (a, b) => a.seconds - b.seconds,
  'Longest first': (a, b) => b.seconds - a.seconds,
};
/** No faction has this id. */
const DRAWS = ' ';

export function RunList({
  series: { runs, factions },
  number,
}: {
  series: Series;
  number: number;
}): ReactNode {
  const [winner, setWinner] = useState('');
  const [order, setOrder] = useState('By seed');
  const shown = runs
    .filter(({ winners }) => !winner || (winner === DRAWS ? winners.length === 0 : winners.includes(winner)))
    .sort(ORDERS[order]);
  return (
    <aside className="lab-runs report" aria-label="Runs">
      <h2>Watch a run</h2>
      <div className="lab-row">
        <select aria-label="Winner" value={winner} onChange={({ target }) => setWinner(target.value)}>
          <option value="">All runs</option>
          {factions.map(({ id, name }) => (
            <option key={id} value={id}>
              Won by {name}
            </option>
          ))}
          <option value={DRAWS}>Draws</option>
        </select>
        <select aria-label="Order" value={order} onChange={({ target }) => setOrder(target.value)}>
          {Object.keys(ORDERS).map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </div>
      <LongList label="Runs" items={shown} rowHeight={30}>
        {({ seed, swapped, winners, seconds }) => {
          const first = factions.findIndex(({ id }) => id === winners[0]);
          return (
            <button
              className="row"
              title={`Watch seed ${seed}${swapped ? ', with the sides swapped' : ''}`}
              onClick={() => attempt(() => watchRun(number, seed))}
            >
              <Play />
              <span className="faint">
                Seed {seed}
                {swapped && ' ⇄'}
              </span>
              <strong className={`grow f${first}`}>{first < 0 ? 'Draw' : factions[first].name}</strong>
              <span className="faint">{clock(seconds)}</span>
            </button>
          );
        }}
      </LongList>
    </aside>
  );
}
