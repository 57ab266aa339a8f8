import { relative } from 'node:path';
import type { Diagnostic } from '../core/xml/diagnostic';
import { isWithin } from '../host/folders';
import { fileRefusal } from '../host/refusal';

export const EXIT = { fine: 0, badInput: 1, wrongCall: 2 } as const;

/** A command line that cannot be right, whatever the files hold. */
export class WrongCall extends Error {}

/** Text from users' files must not reach a terminal as control codes. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, ' ');
}

/**
 * When printing fails, the command still writes its files. A reader such as `head` may close the pipe before all
 * is printed, which is no fault. Any other failure is told once, and fails the command.
 */
export function guardOutput(): void {
  let hasFailed = false;
  process.stdout.on('error', (cause: NodeJS.ErrnoException) => {
    if (cause.code === 'EPIPE' || hasFailed) return;
    hasFailed = true;
    process.stderr.write(`sandtable: ${fileRefusal('write', 'standard output', cause).message}\n`);
    process.once('exit', (status) => (process.exitCode = status || EXIT.badInput));
  });
  // There is nowhere left to tell of this one.
  process.stderr.on('error', () => undefined);
}

/** A path as the user would type it from here. */
export function shownPath(file: string): string {
  return isWithin(process.cwd(), file) ? relative(process.cwd(), file) || '.' : file;
}

export function formatDiagnostic({
  file,
  line,
  column,
  severity,
  message,
  code,
  excerpt,
  suggestion,
}: Diagnostic): string {
  const lines = [
    `${shownPath(file)}:${line}:${column}: ${severity}: ${message.replace(/[\r\n]+/g, ' ')} [${code}]`,
  ];
  if (excerpt) {
    const indent = excerpt.text.slice(0, excerpt.start).replace(/[^\t]/g, ' ');
    const carets = `${indent}${'^'.repeat(excerpt.length)} ${suggestion ?? ''}`.trimEnd();
    lines.push(`  ${line} | ${excerpt.text}`, `  ${' '.repeat(String(line).length)} | ${carets}`);
  } else if (suggestion) lines.push(`  ${suggestion}`);
  return `${printable(lines.join('\n'))}\n`;
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}
