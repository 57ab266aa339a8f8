import { on } from 'node:events';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { isSwapped, setupOfRun, type StudyPlan } from '../../core/lab/plan';
import { bySeed, type Run, type Study } from '../../core/lab/study';

export interface PlayOptions {
  /** The built script that plays runs. */
  worker: string;
  jobs: number;
  signal?: AbortSignal;
  onProgress(done: number, total: number): void;
}

/** A worker has its next run waiting, so that it never waits for this thread to set one up. */
const AHEAD = 2;

/** Plays a study on some threads. The series take turns, so one that is cancelled has some runs of each. */
export async function playStudy(plan: StudyPlan, playing: PlayOptions): Promise<Study> {
  const { terms, tables } = plan;
  const study = structuredClone(plan.study);
  const total = terms.runs * tables.length;
  // The script goes as text, because a thread cannot be relied on to load a file from Electron's archive.
  const script = readFileSync(playing.worker, 'utf8');
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(playing.signal ? [playing.signal] : [])]);
  let sent = 0;
  let done = 0;

  const work = async (worker: Worker): Promise<void> => {
    const waiting: number[] = [];
    const send = (): void => {
      if (sent === total) return;
      const series = sent % tables.length;
      worker.postMessage(
        JSON.stringify(setupOfRun(plan, series, terms.firstSeed + Math.floor(sent++ / tables.length))),
      );
      waiting.push(series);
    };
    send();
    // Every worker gets its first run before any gets its second.
    await Promise.resolve();
    while (waiting.length < AHEAD && sent < total) send();
    for await (const [run] of on(worker, 'message', { signal }) as AsyncIterable<[Omit<Run, 'swapped'>]>) {
      study.series[waiting.shift() ?? 0].runs.push({
        seed: run.seed,
        swapped: isSwapped(plan, run.seed),
        ...(run as Omit<typeof run, 'seed'>),
      });
      playing.onProgress(++done, total);
      send();
      if (waiting.length === 0) return;
    }
  };

  const workers = Array.from(
    { length: Math.min(playing.jobs, total) },
    () => new Worker(script, { eval: true }),
  );
  try {
    await Promise.all(workers.map(work));
  } catch (cause) {
    failure.abort();
    if (!playing.signal?.aborted) throw cause;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  for (const { runs } of study.series) runs.sort(bySeed);
  return study;
}
