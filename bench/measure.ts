import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs a program to its end, and returns what it printed. A benchmark of a failure would mean nothing. */
export function run(program: string, args: string[], cwd?: string): { stdout: string; stderr: string } {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? (stdout + stderr).slice(-2000)}`);
  return { stdout, stderr };
}

/** Makes a Node program say, as it exits, the most memory that it held. `peakMegabytes` reads that. */
export const REPORT_PEAK = `--import=data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

export function peakMegabytes(stderr: string): number {
  return Number([...stderr.matchAll(/peak \D*(\d+)/g)].at(-1)?.[1]) / 1024;
}

export async function inScratchFolder(work: (folder: string) => unknown): Promise<void> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sandtable-bench-')));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function printTable(title: string, rows: string[][]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
  console.log(`${title}\n${lines.join('\n')}\n`);
}
