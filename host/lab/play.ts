import { isSwapped, setupOfRun, type StudyPlan } from '../../core/lab/plan';
import { bySeed, type Run, type Study } from '../../core/lab/study';
import { runOnThreads } from '../worker-pool';
import type { RunTask } from './run-worker';

export interface PlayOptions {
  /** The built script that plays runs. */
  worker: string;
  jobs: number;
  signal?: AbortSignal;
  onProgress(done: number, total: number): void;
}

/** Plays a study on some threads. The series take turns, so one that is cancelled has some runs of each. */
export async function playStudy(plan: StudyPlan, playing: PlayOptions): Promise<Study> {
  const { terms, tables } = plan;
  const study = structuredClone(plan.study);
  const total = terms.runs * tables.length;
  let taken = 0;
  let done = 0;
  await runOnThreads<number, Omit<Run, 'swapped'>>({
    script: playing.worker,
    threads: Math.min(playing.jobs, total),
    ahead: 2,
    signal: playing.signal,
    take: () => (taken < total ? taken++ : undefined),
    messageOf: (turn): RunTask => ({
      wanted: 'run',
      setup: JSON.stringify(
        setupOfRun(plan, turn % tables.length, terms.firstSeed + Math.floor(turn / tables.length)),
      ),
    }),
    onAnswer(turn, { seed, ...rest }) {
      study.series[turn % tables.length].runs.push({ seed, swapped: isSwapped(plan, seed), ...rest });
      playing.onProgress(++done, total);
    },
  });
  for (const { runs } of study.series) runs.sort(bySeed);
  return study;
}
