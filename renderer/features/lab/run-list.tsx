import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { bySeed, type Run, type Series } from '../../../core/lab/study';
import { sidesOf } from '../../../core/lab/summary';
import { clock } from '../../../core/report/summary/summary';
import { LongList } from '../../ui/long-list';

const ORDERS: Record<string, (a: Run, b: Run) => number> = {
  'By seed': bySeed,
  'Shortest first': (a, b) => a.seconds - b.seconds,
  'Longest first': (a, b) => b.seconds - a.seconds,
};
/** No faction has this id. */
const DRAWS = ' ';

export function RunList({ series, onWatch }: { series: Series; onWatch: (seed: number) => void }): ReactNode {
  const { runs, factions } = series;
  const sides = sidesOf(series);
  const [winner, setWinner] = useState('');
  const [order, setOrder] = useState('By seed');
  const winnerOf = ({ winners }: Run): (typeof sides)[number] | undefined =>
    sides.find((side) => side.factions.includes(winners[0]));
  const shown = runs
    .filter((run) => !winner || winner === (winnerOf(run)?.factions[0] ?? DRAWS))
    .sort(ORDERS[order]);
  return (
    <aside className="lab-runs report" aria-label="Runs">
      <h2>Watch a run</h2>
      <div className="lab-row">
        <select aria-label="Winner" value={winner} onChange={({ target }) => setWinner(target.value)}>
          <option value="">All runs</option>
          {sides.map(({ factions: [id], name }) => (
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
        {(run) => {
          const { seed, swapped, seconds } = run;
          const side = winnerOf(run);
          const first = factions.findIndex(({ id }) => id === side?.factions[0]);
          return (
            <button
              className="row"
              title={`Watch seed ${seed}${swapped ? ', with the sides swapped' : ''}`}
              onClick={() => onWatch(seed)}
            >
              <Play />
              <span className="faint">
                Seed {seed}
                {swapped && ' ⇄'}
              </span>
              <strong className={`grow path f${first}`}>{side?.name ?? 'Draw'}</strong>
              <span className="faint">{clock(seconds)}</span>
            </button>
          );
        }}
      </LongList>
    </aside>
  );
}
