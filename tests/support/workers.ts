import { expose } from 'comlink';
import { vi } from 'vitest';
import { Simulation } from '../../renderer/services/battle/worker/simulation';

/**
 * Makes each new worker a channel with the real simulation at its far end, so frames are cloned as in the app.
 * Returns the list that they are added to.
 */
export function stubWorkers() {
  const workers = [];
  vi.stubGlobal('Worker', function ChannelWorker() {
    const { port1, port2 } = new MessageChannel();
    expose(Simulation, port2);
    workers.push(port1);
    return Object.assign(port1, { terminate: vi.fn(() => port1.close()) });
  });
  return workers;
}
