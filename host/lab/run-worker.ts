import { parentPort } from 'node:worker_threads';
import { playForRemains } from '../../core/lab/pricing/battle';
import { playRun } from '../../core/lab/run';
import type { Setup } from '../../core/sim/setup';

const PLAYERS = { run: playRun, remains: playForRemains };

export interface RunTask {
  wanted: keyof typeof PLAYERS;
  /** As JSON. */
  setup: string;
}

parentPort?.on('message', ({ wanted, setup }: RunTask) =>
  parentPort?.postMessage(PLAYERS[wanted](JSON.parse(setup) as Setup)),
);
