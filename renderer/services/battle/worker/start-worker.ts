import { wrap, type Remote } from 'comlink';
import type { BattleSource, Simulation } from './simulation';

export interface BattleWorker {
  stop: () => void;
  simulate: (source: BattleSource) => Promise<Remote<Simulation>>;
}

export function startWorker(): BattleWorker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<never>(
    (_, reject) => (worker.onerror = () => reject(new Error('The simulation could not be started.'))),
  );
  const RemoteSimulation = wrap<typeof Simulation>(worker);
  return {
    stop: () => worker.terminate(),
    simulate: (source) => Promise.race([new RemoteSimulation(source), failed]),
  };
}
