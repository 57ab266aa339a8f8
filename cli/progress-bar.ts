const CELLS = 30;
const MILLISECONDS = 100;

/** A bar on standard error, when that is a terminal. */
export function progressBar(total: number): { update: (done: number) => void; stop: () => void } {
  const start = performance.now();
  let shown = -Infinity;
  const write = (text: string): void =>
    void (process.stderr.isTTY && process.stderr.write(`${text}\x1b[K\r`));
  return {
    update(done) {
      const now = performance.now();
      if (now - shown < MILLISECONDS) return;
      shown = now;
      const left = Math.ceil(((now - start) * (total - done)) / done / 1000);
      write(
        `${'█'.repeat(Math.floor((CELLS * done) / total)).padEnd(CELLS, '░')} ${done} of ${total} runs, ${left} s left`,
      );
    },
    stop: () => write(''),
  };
}
