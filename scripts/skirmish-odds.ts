/** Prints how skirmishes of the shipped mod go when the crews alone fight them. */
import { parseArgs } from 'node:util';
import type { Difficulty } from '../core/scenario/generators/bounty-terms';
import { generateSkirmish, usualPoints } from '../core/scenario/generators/skirmish';
import { ENEMIES, SETUPS, USUAL_SKIRMISH, type SetupName } from '../core/scenario/generators/skirmish-terms';
import { secondsOf } from '../core/sim/battle';
import { step } from '../core/sim/step';
import { battleOf, catalog } from './shipped-battles';

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '48' },
    points: { type: 'string' },
    setup: { type: 'string', multiple: true },
  },
});
const [count, points] = [Number(values.count), Number(values.points ?? usualPoints(catalog))];

for (const setup of (values.setup ?? Object.keys(SETUPS)) as SetupName[]) {
  for (const difficulty of Object.keys(ENEMIES) as Difficulty[]) {
    const outcomes = { victory: 0, defeat: 0, draw: 0 };
    let [seconds, latestHit] = [0, 0];
    for (let seed = 1; seed <= count; seed++) {
      const battle = battleOf(
        generateSkirmish(catalog, { ...USUAL_SKIRMISH, seed, points, setup, difficulty }).document,
      );
      battle.events = [];
      while (!battle.state.result) {
        step(battle);
        if (!battle.events?.some(({ type }) => type === 'hit')) continue;
        latestHit = Math.max(latestHit, secondsOf(battle));
        battle.events = undefined;
      }
      outcomes[battle.state.result.outcome]++;
      seconds += secondsOf(battle);
    }
    const { victory, defeat, draw } = outcomes;
    process.stdout.write(
      `${setup}, ${difficulty}, ${points} points: ${victory} won, ${defeat} lost, ${draw} drawn, in ${Math.round(seconds / count)} s on average; first hit by ${latestHit.toFixed(1)} s\n`,
    );
  }
}
