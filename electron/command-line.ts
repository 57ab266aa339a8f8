import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { app } from 'electron';

/**
 * Runs the command line's own program on this executable as Node, and returns its exit code. It blocks, so that
 * Chromium never looks for a display.
 */
export function runCommandLine(args: string[]): number {
  const program = join(app.getAppPath(), 'dist', 'cli', 'sandtable.js');
  const { status, error } = spawnSync(process.execPath, [program, ...args], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  if (error) throw error;
  return status ?? 1;
}
