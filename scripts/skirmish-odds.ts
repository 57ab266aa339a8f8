/** Prints how skirmishes of the shipped mod go: left to the crews, handed to a commander, and with good orders. */
import { parseArgs } from 'node:util';
import type { Difficulty } from '../core/scenario/generators/bounty-terms';
import { generateSkirmish, usualPoints } from '../core/scenario/generators/skirmish';
import { ENEMIES, SETUPS, USUAL_SKIRMISH, type SetupName } from '../core/scenario/generators/skirmish-terms';
import { secondsOf, type Battle } from '../core/sim/battle';
import { obey } from '../core/sim/player/obey';
import { step } from '../core/sim/step';
import { PLAYERS, type Player } from './players';
import { battleOf, catalog } from './shipped-battles';

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '48' },
    points: { type: 'string' },
    setup: { type: 'string', multiple: true, default: Object.keys(SETUPS) },
    difficulty: { type: 'string', multiple: true, default: Object.keys(ENEMIES) },
    player: { type: 'string', multiple: true, default: ['crews', 'commander'] },
  },
});
const [count, points] = [Number(values.count), Number(values.points ?? usualPoints(catalog))];

function played(battle: Battle, player: Player): { outcome?: string; seconds: number } {
  while (!battle.state.result) {
    for (const command of player(battle)) obey(battle, command);
    step(battle);
  }
  return { outcome: battle.state.result.outcome, seconds: secondsOf(battle) };
}

for (const setup of values.setup as SetupName[]) {
  for (const difficulty of values.difficulty as Difficulty[]) {
    const skirmishes = Array.from({ length: count }, (_, i) =>
      generateSkirmish(catalog, { ...USUAL_SKIRMISH, seed: i + 1, points, setup, difficulty }),
    );
    let lostByCrews: number[] | undefined;
    for (const player of values.player as (keyof typeof PLAYERS)[]) {
      const runs = skirmishes.map(({ document }) => played(battleOf(document), PLAYERS[player]()));
      const seedsOf = (outcome: string): number[] =>
        [...runs.keys()].filter((i) => runs[i].outcome === outcome);
      const [won, lost, drawn] = ['victory', 'defeat', 'draw'].map(seedsOf);
      const seconds = Math.round(runs.reduce((sum, run) => sum + run.seconds, 0) / count);
      const saved = lostByCrews
        ? `; it wins ${lostByCrews.filter((i) => won.includes(i)).length} of the ${lostByCrews.length} that the crews lose`
        : '';
      if (player === 'crews') lostByCrews = lost;
      process.stdout.write(
        `${setup}, ${difficulty}, ${points} points, ${player}: ${won.length} won, ${lost.length} lost, ${drawn.length} drawn, in ${seconds} s on average${saved}\n`,
      );
    }
  }
}
