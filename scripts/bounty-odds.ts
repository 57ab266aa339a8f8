/** Prints how often the crews alone win the hunts that are made from the shipped mod. */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { generateBounty } from '../core/scenario/generators/bounty';
import { DIFFICULTIES, type Difficulty } from '../core/scenario/generators/bounty-terms';
import { viewScenario } from '../core/scenario/view';
import { secondsOf } from '../core/sim/battle';
import { activeMods, setUp } from '../core/sim/setup';
import { startBattle } from '../core/sim/start';
import { step } from '../core/sim/step';
import { loadMods } from '../host/mods/library';
import { ModReader } from '../host/mods/reader';

const { values } = parseArgs({
  options: { count: { type: 'string', default: '200' }, hunts: { type: 'string', default: '1' } },
});
const [count, hunts] = [Number(values.count), Number(values.hunts)];
const reader = new ModReader();
const headers = await reader.headers([join(import.meta.dirname, '../mods')]);
const { catalog } = await loadMods(reader, headers, ['core']);

for (const difficulty of Object.keys(DIFFICULTIES) as Difficulty[]) {
  const outcomes = { victory: 0, defeat: 0, draw: 0 };
  let seconds = 0;
  for (let seed = 1; seed <= count; seed++) {
    const view = viewScenario(generateBounty(catalog, { seed, difficulty, hunts }).document, { catalog });
    const battle = startBattle(setUp(view), activeMods(view));
    while (!battle.ledger.result) step(battle);
    outcomes[battle.ledger.result.outcome]++;
    seconds += secondsOf(battle);
  }
  const { victory, defeat, draw } = outcomes;
  process.stdout.write(
    `${difficulty}: ${victory} won, ${defeat} lost, ${draw} drawn, in ${Math.round(seconds / count)} s on average\n`,
  );
}
