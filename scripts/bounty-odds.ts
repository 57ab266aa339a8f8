/** Prints how often the crews alone win the hunts that are made from the shipped mod. */
import { parseArgs } from 'node:util';
import { generateBounty } from '../core/scenario/generators/bounty';
import { DIFFICULTIES, type Difficulty } from '../core/scenario/generators/bounty-terms';
import { secondsOf } from '../core/sim/battle';
import { step } from '../core/sim/step';
import { battleOf, catalog } from './shipped-battles';

const { values } = parseArgs({
  options: { count: { type: 'string', default: '200' }, hunts: { type: 'string', default: '1' } },
});
const [count, hunts] = [Number(values.count), Number(values.hunts)];

for (const difficulty of Object.keys(DIFFICULTIES) as Difficulty[]) {
  const outcomes = { victory: 0, defeat: 0, draw: 0 };
  let seconds = 0;
  for (let seed = 1; seed <= count; seed++) {
    const battle = battleOf(generateBounty(catalog, { seed, difficulty, hunts }).document);
    while (!battle.state.result) step(battle);
    outcomes[battle.state.result.outcome]++;
    seconds += secondsOf(battle);
  }
  const { victory, defeat, draw } = outcomes;
  process.stdout.write(
    `${difficulty}: ${victory} won, ${defeat} lost, ${draw} drawn, in ${Math.round(seconds / count)} s on average\n`,
  );
}
