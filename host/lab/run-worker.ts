import { parentPort } from 'node:worker_threads';
import { playRun } from '../../core/lab/run';
import type { Setup } from '../../core/sim/setup';

parentPort?.on('message', (json: string) => parentPort?.postMessage(playRun(JSON.parse(json) as Setup)));
