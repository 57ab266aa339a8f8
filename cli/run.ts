import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { htmlReport, markdownReport } from '../core/report/report';
import { clock, headline, summarise, type Summary } from '../core/report/summary';
import { secondsOf, type Battle } from '../core/sim/battle';
import { BadSave, isSavedBattle, loadBattle, saveBattle } from '../core/sim/save';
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

const REPORTS = new Map([
  ['.md', markdownReport],
  ['.html', htmlReport],
  ['.htm', htmlReport],
]);

function resume(file: string, text: string, { seed, with: overlays }: RunOptions): Battle {
  if (overlays.length > 0) throw new WrongCall('--with cannot change a battle that has begun');
  if (seed !== undefined) throw new WrongCall('--seed cannot change a battle that has begun');
  try {
    return loadBattle(text);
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
): Promise<Battle | undefined> {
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
  return diagnostics.some(isError) ? undefined : startBattle(setUp(view, options.seed), activeMods(view));
}

/** Outputs must not overwrite the input or each other. Only a resumed battle may be saved over itself. */
function checkOutputs(file: string, resumed: boolean, { events, report, save }: RunOptions): void {
  const inPlace = resumed && save !== undefined && realPath(save) === realPath(file);
  const paths = [inPlace ? undefined : file, events, report, save].flatMap((path) =>
    path === undefined ? [] : realPath(path),
  );
  const twice = paths.find((path, index) => paths.indexOf(path) < index);
  if (twice) throw new WrongCall(`${twice} is named twice, and would be overwritten`);
  if (report !== undefined && !REPORTS.has(extname(report).toLowerCase()))
    throw new WrongCall('--report needs a name that ends in .md or .html');
}

const EVENTS_PER_WRITE = 2000;
const PROGRESS_MILLISECONDS = 500;

function play(battle: Battle, until: number, writeEvents?: (lines: string) => void): void {
  const events = writeEvents && (battle.events = []);
  const flush = (): void =>
    writeEvents?.(
      (events ?? [])
        .splice(0)
        .map((event) => `${JSON.stringify(event)}\n`)
        .join(''),
    );
  let shown = performance.now();
  while (!battle.ledger.result && secondsOf(battle) < until) {
    step(battle);
    if (events && events.length >= EVENTS_PER_WRITE) flush();
    if (process.stderr.isTTY && performance.now() - shown > PROGRESS_MILLISECONDS) {
      shown = performance.now();
      process.stderr.write(`${clock(secondsOf(battle))}, ${battle.active.length} units active\x1b[K\r`);
    }
  }
  flush();
  if (process.stderr.isTTY) process.stderr.write('\x1b[K');
}

/** Events are written as they come, because a large battle has more of them than memory should hold. */
function playWithEvents(battle: Battle, until: number, file: string): void {
  const attempt = <Result>(operation: () => Result): Result => {
    try {
      return operation();
    } catch (cause) {
      throw fileRefusal('write', file, cause);
    }
  };
  attempt(() => mkdirSync(dirname(file), { recursive: true }));
  const descriptor = attempt(() => openSync(file, 'w'));
  play(battle, until, (lines) => attempt(() => writeFileSync(descriptor, lines)));
  closeSync(descriptor);
}

function describe(summary: Summary): string {
  const factions = summary.factions.map(
    ({ name, active, units }) => `  ${name}: ${active} of ${units} units left`,
  );
  return printable(
    [summary.title, `${headline(summary)}. ${summary.reason}`, ...factions, `Hash ${summary.hash}`, ''].join(
      '\n',
    ),
  );
}

export async function runBattle(file: string, options: RunOptions): Promise<number> {
  const { until = Infinity, events, report, save } = options;
  const reader = readerFor(placesFor(options));
  const text = await reader.readText(realPath(file));
  const resumed = isSavedBattle(file, text);
  checkOutputs(file, resumed, options);
  const battle = resumed ? resume(file, text, options) : await begin(file, text, options, reader);
  if (!battle) return EXIT.badInput;

  if (events === undefined) play(battle, until);
  else playWithEvents(battle, until, events);
  const summary = summarise(battle);
  if (options.json) printJson(summary);
  else process.stdout.write(describe(summary));
  if (save !== undefined) await writeText(save, saveBattle(battle));
  if (report !== undefined)
    await writeText(report, REPORTS.get(extname(report).toLowerCase())?.(summary) ?? '');
  return EXIT.fine;
}
