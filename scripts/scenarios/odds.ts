/** Prints how often the crews alone win each shipped scenario, and how often its line of play does. */
import { parseArgs } from 'node:util';
import { quantile } from '../../core/lab/statistics';
import { clock } from '../../core/report/summary/summary';
import { secondsOf } from '../../core/sim/battle';
import { LINES } from './lines';
import { playOut, type Line } from './player';
import { shippedScenario } from './shipped-scenario';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { count: { type: 'string', default: '40' }, 'first-seed': { type: 'string', default: '9001' } },
});
const seeds = Array.from({ length: Number(values.count) }, (_, i) => Number(values['first-seed']) + i);

for (const [path, line] of Object.entries(LINES)) {
  if (positionals.length > 0 && !positionals.some((word) => path.includes(word))) continue;
  const start = await shippedScenario(path);
  const [alone, led] = [undefined, line].map((each: Line | undefined) => {
    const battles = seeds.map((seed) => {
      const battle = start(seed);
      playOut(battle, each);
      return { isWon: battle.state.result?.outcome === 'victory', seconds: secondsOf(battle) };
    });
    const times = battles.map(({ seconds }) => seconds).sort((a, b) => a - b);
    return `${battles.filter(({ isWon }) => isWon).length} of ${seeds.length}, typically in ${clock(quantile(times, 0.5))}`;
  });
  process.stdout.write(`${path}: the crews alone win ${alone}; the line ${led}\n`);
}
