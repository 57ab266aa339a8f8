/** Prints how often each faction of the shipped mod beats each other one at equal cost. */
import { parseArgs } from 'node:util';
import { rateOf } from '../core/lab/statistics';
import { rosterKey, rosterName, rostersOf } from '../core/scenario/generators/rosters';
import { pairsOf, winsOf } from './roster-odds';
import { catalog } from './shipped-battles';

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '100' },
    'first-seed': { type: 'string', default: '5001' },
    points: { type: 'string', multiple: true, default: ['1200', '2400', '4800'] },
  },
});
const count = Number(values.count);

function inPercent(wins: number, runs: number): string {
  const { rate, low, high } = rateOf(wins, runs);
  return `${Math.round(100 * rate)}% (${Math.round(100 * low)} to ${Math.round(100 * high)})`;
}

for (const pair of pairsOf(rostersOf(catalog))) {
  const title = pair.map(rosterName).join(' against ');
  const sides = pair.map((roster) => ({ faction: rosterKey(roster) }));
  let total = 0;
  values.points.forEach((points, budget) => {
    // Each budget has seeds of its own, so that all of a pair's fights are independent.
    const seeds = Array.from({ length: count }, (_, i) => Number(values['first-seed']) + budget * count + i);
    const wins = winsOf(catalog, sides, Number(points), seeds);
    total += wins;
    process.stdout.write(`${title}, ${points} points: ${inPercent(wins, count)}\n`);
  });
  process.stdout.write(`${title}, in all: ${inPercent(total, count * values.points.length)}\n`);
}
