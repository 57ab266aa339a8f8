import { afterEach, expect, test, vi } from 'vitest';
import { busyWith, useBusy } from './busy';
import { inBulk } from './bulk';

const labels = () => useBusy.getState().tasks.map(({ label }) => label);

/** Frames come only when the test says so. */
function frames() {
  const waiting: (() => void)[] = [];
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (callback: () => void) => waiting.push(callback));
  return async () => {
    waiting.splice(0).forEach((callback) => callback());
    await vi.advanceTimersByTimeAsync(1);
  };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('work begins after its label is painted, and a failure takes the label away', async () => {
  const paint = frames();
  const work = vi.fn(() => Promise.reject(new Error('full')));
  const outcome = busyWith('Saving', work).catch(String);
  await vi.advanceTimersByTimeAsync(10);
  expect([labels(), work.mock.calls]).toEqual([['Saving'], []]);
  await paint();
  expect([await outcome, labels()]).toEqual(['Error: full', []]);
});

test('a hidden window, which paints nothing, still does the work', async () => {
  frames();
  const outcome = busyWith('Saving', () => 'saved');
  await vi.advanceTimersByTimeAsync(100);
  expect(await outcome).toBe('saved');
});

test('a small edit is made at once, but never overtakes a large one', async () => {
  const paint = frames();
  const done: string[] = [];
  const edit = (name: string, objects: number) => inBulk(name, objects, () => done.push(name));
  edit('first', 1);
  edit('large', 5000);
  edit('second', 1);
  expect(done).toEqual(['first']);
  await paint();
  edit('third', 1);
  expect(done).toEqual(['first', 'large', 'second', 'third']);
});
