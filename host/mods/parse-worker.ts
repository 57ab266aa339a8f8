import { parentPort } from 'node:worker_threads';
import { readBytes } from '../text-files';
import { parseFile } from './parse-file';
import type { Parcel } from './parse-pool';

parentPort?.on('message', (parcels: Parcel[]) => {
  const results = parcels.map(({ file, bytes }) => {
    const parsed = parseFile(file, bytes ? () => Buffer.from(bytes.buffer) : readBytes);
    // The main thread reads these again: a tree's keys are unique within one thread only, and
    // only it can say why a packed file could not be read.
    return parsed.scenario || !parsed.text ? null : parsed;
  });
  // JSON crosses between threads faster than a structured clone does.
  parentPort?.postMessage(JSON.stringify(results));
});
