import { on } from 'node:events';
import { readFileSync } from 'node:fs';
import { Worker, type ResourceLimits } from 'node:worker_threads';

export interface PoolWork<Task, Answer> {
  /** A bundled script that answers each message with one message. */
  script: string;
  threads: number;
  /** How many tasks a thread holds at once, so that it never waits for this one to hand it the next. */
  ahead: number;
  resourceLimits?: ResourceLimits;
  /** Stops the threads at once. That is no error: the answers so far stand. */
  signal?: AbortSignal;
  /** Takes a task off the caller's queue, which the caller may work on too. Nothing once it is empty. */
  take: () => Task | undefined;
  messageOf: (task: Task) => unknown;
  onAnswer: (task: Task, answer: Answer) => void;
  /** Called when every task has its answer. If it adds to the queue and returns true, the same threads go on. */
  refill?: () => boolean;
}

/** Works through a queue on threads that last as long as it does. The first error stops them all. */
export async function runOnThreads<Task, Answer>(work: PoolWork<Task, Answer>): Promise<void> {
  // The script goes as text, because a thread cannot be relied on to load a file from Electron's archive.
  // Libraries such as tinypool load theirs by path.
  const script = readFileSync(work.script, 'utf8');
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(work.signal ? [work.signal] : [])]);
  const threads = Array.from({ length: work.threads }, () => ({
    worker: new Worker(script, { eval: true, resourceLimits: work.resourceLimits }),
    waiting: [] as Task[],
  }));
  type Thread = (typeof threads)[number];

  const send = ({ worker, waiting }: Thread): void => {
    const task = work.take();
    if (task === undefined) return;
    worker.postMessage(work.messageOf(task));
    waiting.push(task);
  };
  const attend = async (thread: Thread): Promise<void> => {
    const { worker, waiting } = thread;
    if (waiting.length > 0)
      for await (const [answer] of on(worker, 'message', { signal }) as AsyncIterable<[Answer]>) {
        send(thread);
        work.onAnswer(waiting.shift() as Task, answer);
        if (waiting.length === 0) break;
      }
    // Nobody need wait for an idle thread to end.
    if (!work.refill) void worker.terminate();
  };

  try {
    do {
      // Every thread gets its first task before any gets its second.
      for (let i = 0; i < work.ahead; i++) threads.forEach(send);
      await Promise.all(threads.map(attend));
    } while (work.refill?.());
    for (const { worker } of threads) void worker.terminate();
  } catch (cause) {
    failure.abort();
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
    if (!work.signal?.aborted) throw cause;
  }
}
