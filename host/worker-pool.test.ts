import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { runOnThreads } from './worker-pool';

const folder = mkdtempSync(join(tmpdir(), 'sandtable-pool-'));
afterAll(() => rmSync(folder, { recursive: true }));

const script = join(folder, 'worker.cjs');
writeFileSync(
  script,
  `const { parentPort, threadId } = require('node:worker_threads');
  parentPort.on('message', (task) => {
    if (task === 'fail') throw new Error('cannot do that');
    while (task === 'endless');
    parentPort.postMessage({ square: task * task, threadId });
  });`,
);

async function run(tasks, options = {}) {
  const answers = new Map();
  await runOnThreads({
    script,
    threads: 2,
    ahead: 2,
    take: () => tasks.shift(),
    messageOf: (task) => task,
    onAnswer: (task, answer) => answers.set(task, answer),
    ...options,
  });
  return answers;
}

it('gives each task its own answer', async () => {
  const tasks = [...Array(20).keys()];
  const answers = await run([...tasks]);
  expect(tasks.map((task) => answers.get(task).square)).toEqual(tasks.map((task) => task * task));
});

it('spreads a few tasks over the threads, and ends although one has none', async () => {
  const answers = await run([1, 2], { threads: 3 });
  expect(answers.get(1).threadId).not.toBe(answers.get(2).threadId);
});

it('stops a busy thread when another fails', async () => {
  await expect(run(['endless', 'fail'])).rejects.toThrow('cannot do that');
});

it('stops a busy thread without an error when it is cancelled', async () => {
  const cancel = new AbortController();
  const done = [];
  const onAnswer = (task) => {
    done.push(task);
    cancel.abort();
  };
  await run(['endless', 3], { signal: cancel.signal, onAnswer });
  expect(done).toEqual([3]);
});
