const CELLS = 30;
const MILLISECONDS = 100;

let shownAt = -Infinity;

/** Writes a passing line on standard error, when that is a terminal. With no text, it clears the line. */
export function showStatus(text = ''): void {
  shownAt = text ? performance.now() : -Infinity;
  if (process.stderr.isTTY) process.stderr.write(`${text}\x1b[K\r`);
}

/** The same from a loop, at most ten times a second. */
export function showProgress(text: () => string): void {
  if (process.stderr.isTTY && performance.now() - shownAt >= MILLISECONDS) showStatus(text());
}

/** Says what is going on for as long as it does. */
export async function doing<Result>(text: string, work: () => Result | Promise<Result>): Promise<Result> {
  showStatus(text);
  try {
    return await work();
  } finally {
    showStatus();
  }
}

/** Returns what to call with the number of runs that are done. */
export function progressBar(total: number): (done: number) => void {
  const start = performance.now();
  return (done) =>
    showProgress(() => {
      const left = Math.ceil(((performance.now() - start) * (total - done)) / done / 1000);
      const bar = '█'.repeat(Math.floor((CELLS * done) / total)).padEnd(CELLS, '░');
      return `${bar} ${done} of ${total} runs, ${left} s left`;
    });
}
