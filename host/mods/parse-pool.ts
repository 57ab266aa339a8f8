import { availableParallelism } from 'node:os';
import { setImmediate as pause } from 'node:timers/promises';
import type { ModFile } from '../../core/content/mod-file';
import { runOnThreads } from '../worker-pool';
import { parseFile } from './parse-file';
import type { ModSource } from './mod-source';

export interface Job {
  file: string;
  modSource: ModSource;
  bytes: number;
  done(parsed: ModFile): void;
}

/** What a worker is sent. It reads a plain file itself, and is given the bytes of one in a zip. */
export interface Parcel {
  file: string;
  bytes?: Uint8Array;
}

export interface ParseProgress {
  done: number;
  total: number;
}

/** About 10 ms of work, after which the main thread lets requests and messages through. */
const BATCH_BYTES = 64_000;
/** A thread takes about as long to start and warm up as this much takes to parse. */
const BYTES_PER_WORKER = 1_500_000;
const MOST_WORKERS = 3;

function batchesOf(jobs: readonly Job[]): Job[][] {
  const batches: Job[][] = [];
  let bytes = Infinity;
  for (const job of jobs) {
    if (bytes >= BATCH_BYTES) {
      batches.push([]);
      bytes = 0;
    }
    batches[batches.length - 1].push(job);
    bytes += job.bytes;
  }
  return batches.reverse();
}

function parcelOf({ file, modSource }: Job): Parcel {
  try {
    return modSource.isPacked ? { file, bytes: new Uint8Array(modSource.read(file)) } : { file };
  } catch {
    // The worker finds no such file, and leaves it to the main thread to say why.
    return { file };
  }
}

/** Parses files on this thread and, when there are enough of them, on others too. */
export async function parseAll(
  jobs: readonly Job[],
  workerFile: string | undefined,
  report: (progress: ParseProgress) => void,
): Promise<void> {
  const batches = batchesOf(jobs);
  let done = 0;
  const finish = (batch: Job[], results: (ModFile | null)[] = []): void => {
    batch.forEach((job, i) => job.done(results[i] ?? parseFile(job.file, job.modSource.read)));
    report({ done: (done += batch.length), total: jobs.length });
  };

  const workHere = async (): Promise<void> => {
    for (let batch = batches.pop(); batch; batch = batches.pop()) {
      finish(batch);
      if (batches.length > 0) await pause();
    }
  };

  const bytes = jobs.reduce((sum, job) => sum + job.bytes, 0);
  const threads = Math.min(MOST_WORKERS, availableParallelism() - 1, Math.floor(bytes / BYTES_PER_WORKER));
  const workElsewhere = (script: string): Promise<void> =>
    runOnThreads<Job[], string>({
      script,
      threads,
      ahead: 3,
      resourceLimits: { maxYoungGenerationSizeMb: 32 },
      take: () => batches.pop(),
      messageOf: (batch) => batch.map(parcelOf),
      onAnswer: (batch, json) => finish(batch, JSON.parse(json) as (ModFile | null)[]),
    });
  await Promise.all([workerFile && threads > 0 ? workElsewhere(workerFile) : undefined, workHere()]);
}
