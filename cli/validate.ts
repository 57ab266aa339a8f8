import { counted } from '../core/counted';
import { fullMessage, isError } from '../core/xml/diagnostic';
import { isFolder, realPath } from '../host/folders';
import { validate, type Validation } from '../host/mods/validate';
import type { Watcher } from '../host/mods/watcher';
import { Refusal } from '../host/refusal';
import { overlaysFor, placesFor, readerFor, type OverlayOptions } from './options';
import { EXIT, formatDiagnostic, printable, shownPath } from './output';
import { sarifOf } from './sarif';

export interface ValidateOptions extends OverlayOptions {
  format: 'text' | 'json' | 'sarif';
  strict?: boolean;
  watch?: boolean;
}

/** While watching, each JSON result is one line. */
function describe(
  { files, definitions, diagnostics }: Validation,
  { format, watch }: ValidateOptions,
): string {
  if (format === 'text') {
    const errors = diagnostics.filter(isError).length;
    const found = `${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}`;
    return [
      ...diagnostics.map(formatDiagnostic),
      `${counted(files, 'file')}, ${counted(definitions, 'definition')}: ${found}\n`,
    ].join('\n');
  }
  const listed = (): object[] =>
    diagnostics.map(({ excerpt, ...each }) => ({
      ...each,
      remedy: undefined,
      file: shownPath(each.file),
      message: fullMessage(each),
      source: excerpt?.text,
    }));
  const result = format === 'sarif' ? sarifOf(diagnostics) : { files, definitions, diagnostics: listed() };
  return `${JSON.stringify(result, null, watch ? 0 : 2)}\n`;
}

/** Checks again after each change, until the program is stopped. */
function keepChecking(watcher: Watcher, check: () => Promise<string>, shown: string, clears: boolean): void {
  process.stderr.write('Watching for changes. Ctrl+C stops.\n');
  let last: Promise<void> = Promise.resolve();
  watcher.onChange = (wasHeard) => {
    last = last.then(async () => {
      const text = await check().catch((cause: unknown) => {
        // A file may be away for a moment, or for good. Either way the watch goes on.
        if (!(cause instanceof Refusal)) throw cause;
        process.stderr.write(`sandtable: ${printable(cause.message)}\n`);
        return '';
      });
      if (!wasHeard && text === shown) return;
      if (clears && text) console.clear();
      process.stdout.write((shown = text));
    });
  };
}

export async function validatePaths(paths: string[], options: ValidateOptions): Promise<number> {
  const places = placesFor(options);
  const watcher = options.watch ? new (await import('../host/mods/watcher')).Watcher() : undefined;
  const reader = readerFor(places, watcher);
  try {
    const { roots, overlays } = await overlaysFor(options, places, reader, paths.map(realPath));
    const check = (): Promise<Validation> => validate(reader, paths.map(realPath), roots, overlays);
    const result = await check();
    const text = describe(result, options);
    process.stdout.write(text);
    if (watcher) {
      for (const path of paths.map(realPath))
        if (!isFolder(path)) watcher.add(path);
        else watcher.addRoot(path);
      keepChecking(watcher, async () => describe(await check(), options), text, options.format === 'text');
    }
    return result.diagnostics.some((each) => options.strict === true || isError(each))
      ? EXIT.badInput
      : EXIT.fine;
  } catch (cause) {
    await watcher?.close();
    throw cause;
  }
}
