import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Chronicler } from '../core/report/chronicler';
import { formOf, REPORT_FORMS } from '../core/report/forms';
import { isScored, stateInWords } from '../core/report/objectives';
import { clock, headline, summarise, type Summary } from '../core/report/summary';
import { secondsOf } from '../core/sim/battle';
import { BadSave, isSavedBattle } from '../core/sim/save';
import { activeMods, setUp } from '../core/sim/setup';
import { startBattle } from '../core/sim/start';
import { step } from '../core/sim/step';
import { isError, type Diagnostic } from '../core/xml/diagnostic';
import { parseXml } from '../core/xml/parse';
import { realPath } from '../host/folders';
import { loadMods, loadScenario, modIn } from '../host/mods/library';
import type { ModReader } from '../host/mods/reader';
import { modAround } from '../host/mods/shelf';
import { fileRefusal, Refusal } from '../host/refusal';
import { writeText } from '../host/text-files';
import { overlaysFor, placesFor, readerFor, type OverlayOptions } from './options';
import { EXIT, formatDiagnostic, printable, printJson, WrongCall } from './output';

export interface RunOptions extends OverlayOptions {
  seed?: number;
  until?: number;
  json?: boolean;
  events?: string;
  report?: string;
  save?: string;
}

function resume(file: string, text: string, { seed, with: overlays }: RunOptions): Chronicler {
  if (overlays.length > 0) throw new WrongCall('--with cannot change a battle that has begun');
  if (seed !== undefined) throw new WrongCall('--seed cannot change a battle that has begun');
  try {
    return Chronicler.resume(text);
  } catch (cause) {
    throw cause instanceof BadSave ? new Refusal(`${file}: ${cause.message}`) : cause;
  }
}

/** Prints the scenario's problems, and starts its battle if none is an error. */
async function begin(
  file: string,
  text: string,
  options: RunOptions,
  reader: ModReader,
): Promise<Chronicler | undefined> {
  const print = (diagnostics: Diagnostic[]): unknown =>
    process.stderr.write(diagnostics.map(formatDiagnostic).join('\n'));
  const { document, fault } = parseXml(realPath(file), text);
  if (!document) {
    print([fault]);
    return undefined;
  }
  const location = modAround(document.file);
  const home = location ? [location] : [];
  const { roots, overlays } = await overlaysFor(options, placesFor(options), reader, home);
  const headers = await reader.headers([...roots, ...home]);
  const { view, diagnostics } = await loadScenario(document, modIn(headers, location), overlays, (wanted) =>
    loadMods(reader, headers, wanted),
  );
  print(diagnostics);
  if (diagnostics.some(isError)) return undefined;
  return new Chronicler(startBattle(setUp(view, options.seed), activeMods(view)));
}

/** Outputs must not overwrite the input or each other. Only a resumed battle may be saved over itself. */
function checkOutputs(file: string, resumed: boolean, { events, report, save }: RunOptions): void {
  const inPlace = resumed && save !== undefined && realPath(save) === realPath(file);
  const paths = [inPlace ? undefined : file, events, report, save].flatMap((path) =>
    path === undefined ? [] : realPath(path),
  );
  const twice = paths.find((path, index) => paths.indexOf(path) < index);
  if (twice) throw new WrongCall(`${twice} is named twice, and would be overwritten`);
  if (report !== undefined && !formOf(report))
    throw new WrongCall('--report needs a name that ends in .md or .html');
}

const EVENTS_PER_WRITE = 2000;
const PROGRESS_MILLISECONDS = 500;

/** `advance` plays one tick. */
function play({ battle }: Chronicler, until: number, advance: () => void): void {
  let shown = performance.now();
  while (!battle.ledger.result && secondsOf(battle) < until) {
    advance();
    if (process.stderr.isTTY && performance.now() - shown > PROGRESS_MILLISECONDS) {
      shown = performance.now();
      process.stderr.write(`${clock(secondsOf(battle))}, ${battle.active.length} units active\x1b[K\r`);
    }
  }
  if (process.stderr.isTTY) process.stderr.write('\x1b[K');
}

/** Events are written as they come, because a large battle has more of them than memory should hold. */
function playWithEvents(chronicler: Chronicler, until: number, file: string): void {
  const attempt = <Result>(operation: () => Result): Result => {
    try {
      return operation();
    } catch (cause) {
      throw fileRefusal('write', file, cause);
    }
  };
  attempt(() => mkdirSync(dirname(file), { recursive: true }));
  const descriptor = attempt(() => openSync(file, 'w'));
  const lines: string[] = [];
  const flush = (): void => attempt(() => writeFileSync(descriptor, lines.splice(0).join('')));
  play(chronicler, until, () => {
    for (const event of chronicler.step()) lines.push(`${JSON.stringify(event)}\n`);
    if (lines.length >= EVENTS_PER_WRITE) flush();
  });
  flush();
  closeSync(descriptor);
}

function describe(summary: Summary): string {
  const factions = summary.factions.map(
    ({ name, active, units }) => `  ${name}: ${active} of ${units} units left`,
  );
  const objectives = summary.objectives
    .filter(({ known }) => known)
    .map(
      ({ text, kind, state }) =>
        `  ${text} (${kind}): ${stateInWords(state, summary.outcome !== 'unfinished')}`,
    );
  return printable(
    [
      summary.title,
      `${headline(summary)}. ${summary.reason}`,
      ...factions,
      ...(objectives.length > 0 ? ['Objectives', ...objectives] : []),
      ...(isScored(summary) ? [`Score ${summary.score}`] : []),
      `Hash ${summary.hash}`,
      '',
    ].join('\n'),
  );
}

export async function runBattle(file: string, options: RunOptions): Promise<number> {
  const { until = Infinity, events, report, save } = options;
  const reader = readerFor(placesFor(options));
  const text = await reader.readText(realPath(file));
  const resumed = isSavedBattle(file, text);
  checkOutputs(file, resumed, options);
  const chronicler = resumed ? resume(file, text, options) : await begin(file, text, options, reader);
  if (!chronicler) return EXIT.badInput;

  const { battle } = chronicler;
  if (events !== undefined) playWithEvents(chronicler, until, events);
  else if ((report ?? save) !== undefined) play(chronicler, until, () => chronicler.step());
  // Nobody will read the chronicle, so the battle runs without events.
  else play(chronicler, until, () => step(battle));
  const summary = summarise(battle);
  if (options.json) printJson(summary);
  else process.stdout.write(describe(summary));
  if (save !== undefined) await writeText(save, chronicler.save());
  if (report !== undefined) await writeText(report, REPORT_FORMS[formOf(report) ?? 'md'](chronicler));
  return EXIT.fine;
}
