import { closeSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BadFile } from '../core/formats/stored';
import { isReplay, loadReplay } from '../core/replay/replay-file';
import { Chronicler } from '../core/report/chronicle/chronicler';
import { formOf, REPORT_FORMS } from '../core/report/output/forms';
import { describeHeadCount } from '../core/report/summary/head-count';
import { isScored, stateInWords } from '../core/report/summary/objectives';
import { clock, headline, summarise, type Summary } from '../core/report/summary/summary';
import { appointed, describeCommander, whyNotAppointed, type Commanders } from '../core/scenario/commanders';
import { secondsOf } from '../core/sim/battle';
import type { BattleEvent } from '../core/sim/events';
import { obey } from '../core/sim/player/obey';
import { hashBattle, isSavedBattle } from '../core/sim/save';
import { originOf } from '../core/sim/setup';
import { startBattle } from '../core/sim/start';
import { step } from '../core/sim/step';
import { realPath } from '../host/folders';
import type { ModReader } from '../host/mods/reader';
import { makeFolder } from '../host/moving';
import { fileRefusal, Refusal } from '../host/refusal';
import { writeText } from '../host/text-files';
import { placesFor, readerFor, type OverlayOptions } from './options';
import { EXIT, printable, printJson, WrongCall } from './output';
import { checkOutputs, EVENT_LOG, REPORT, SAVED_BATTLE_FILE, type ForceOption } from './overwriting';
import { playableView } from './playable';
import { doing, showProgress, showStatus } from './progress';
import { tradeLines } from './trade-lines';

export interface RunOptions extends OverlayOptions, ForceOption {
  seed?: number;
  commander?: Commanders;
  until?: number;
  json?: boolean;
  events?: string;
  report?: string;
  save?: string;
}

/** A battle that is being played: a recording, or just a chronicler. */
interface Run {
  chronicler: Chronicler;
  isOver(): boolean;
  step(): BattleEvent[];
  /** For a replay that has been played through: the hash that was recorded. Throws if it has gone another way. */
  recordedHash?(): string | undefined;
}

function plainRun(chronicler: Chronicler): Run {
  return {
    chronicler,
    isOver: () => chronicler.battle.state.result !== undefined,
    step: () => chronicler.step(),
  };
}

function replayRun(file: string, text: string): Run {
  const { recording, hash, isItsEnd } = loadReplay(text);
  if (recording.isForeign)
    process.stderr.write(
      `${file} was recorded under other rules, so it is played from snapshot to snapshot.\n`,
    );
  const isOver = (): boolean => recording.tick >= recording.end;
  // One that holds no tick may still hold commands.
  recording.seek(0);
  return {
    get chronicler() {
      return recording.chronicler;
    },
    isOver,
    step: () => recording.step(),
    recordedHash() {
      if (!isOver()) return undefined;
      if (isItsEnd(recording.battle)) return hash;
      const reached = hashBattle(recording.battle);
      throw new Refusal(`${file}: this replay should end on the hash ${hash}, and ends on ${reached}`);
    },
  };
}

function resume(
  file: string,
  text: string,
  { seed, commander, until = Infinity, with: overlays }: RunOptions,
): Run {
  if (overlays.length > 0) throw new WrongCall('--with cannot change a battle that has begun');
  if (seed !== undefined) throw new WrongCall('--seed cannot change a battle that has begun');
  if (commander)
    throw new WrongCall('--commander cannot change a battle that has begun, which keeps its own commanders');
  try {
    if (isReplay(file, text)) return replayRun(file, text);
    const chronicler = Chronicler.resume(text);
    const { battle } = chronicler;
    // Nobody is here to hold the stick, so the AI takes back whatever the player had.
    if (battle.state.player.seat !== 'none' && secondsOf(battle) < until)
      obey(battle, { type: 'seat', seat: 'none' });
    return plainRun(chronicler);
  } catch (cause) {
    throw cause instanceof BadFile ? new Refusal(`${file}: ${cause.message}`) : cause;
  }
}

async function begin(
  file: string,
  text: string,
  options: RunOptions,
  reader: ModReader,
): Promise<Run | undefined> {
  const loaded = await playableView(file, text, options, reader);
  if (!loaded) return undefined;
  const { view } = loaded;
  const fault = whyNotAppointed(
    options.commander ?? {},
    view.scenario.factions.map(({ id }) => id),
  );
  if (fault) throw new WrongCall(fault);
  const { setup, mods, xml } = originOf(appointed(view, options.commander), options.seed);
  return plainRun(new Chronicler(startBattle(setup, mods, xml)));
}

/** Only a resumed battle may be saved over itself. */
async function checkCall(file: string, resumed: boolean, options: RunOptions): Promise<void> {
  const { events, report, save } = options;
  const inPlace = resumed && save !== undefined && realPath(save) === realPath(file);
  if (report !== undefined && !formOf(report))
    throw new WrongCall('--report needs a name that ends in .md or .html');
  await checkOutputs(
    inPlace ? [] : [file],
    [
      [events, EVENT_LOG],
      [report, REPORT],
      [save, SAVED_BATTLE_FILE],
    ],
    options,
  );
}

const EVENTS_PER_WRITE = 2000;

/** `advance` plays one tick. */
function play(run: Run, until: number, advance: () => void): void {
  while (!run.isOver() && secondsOf(run.chronicler.battle) < until) {
    advance();
    const { battle } = run.chronicler;
    showProgress(() => `${clock(secondsOf(battle))}, ${battle.active.length} units active`);
  }
  showStatus();
}

/** Events are written as they come, because a large battle has more of them than memory should hold. */
async function playWithEvents(run: Run, until: number, file: string): Promise<void> {
  const attempt = <Result>(operation: () => Result): Result => {
    try {
      return operation();
    } catch (cause) {
      throw fileRefusal('write', file, cause);
    }
  };
  await makeFolder(dirname(file)).catch((cause: unknown) => {
    throw fileRefusal('write', file, cause);
  });
  const descriptor = attempt(() => openSync(file, 'w'));
  const lines: string[] = [];
  const flush = (): void => attempt(() => writeFileSync(descriptor, lines.splice(0).join('')));
  play(run, until, () => {
    for (const event of run.step()) lines.push(`${JSON.stringify(event)}\n`);
    if (lines.length >= EVENTS_PER_WRITE) flush();
  });
  flush();
  closeSync(descriptor);
}

function describe(summary: Summary): string {
  const factions = summary.factions.map(
    ({ name, fleet, commander }) =>
      `  ${name}: ${describeHeadCount(fleet, ' units left')}${commander === 'none' ? '' : `, under ${describeCommander(commander)}`}`,
  );
  const objectives = summary.objectives
    .filter(({ known }) => known)
    .map(
      ({ text, kind, state, reason }) =>
        `  ${text} (${kind}): ${stateInWords(state, summary.outcome !== 'unfinished', reason)}`,
    );
  return printable(
    [
      summary.title,
      `${headline(summary)}. ${summary.reason}`,
      ...factions,
      ...(objectives.length > 0 ? ['Objectives', ...objectives] : []),
      ...tradeLines(summary),
      ...(isScored(summary) ? [`Score ${summary.score}`] : []),
      ...(summary.mods.length > 0 ? [`Mods: ${summary.mods.join(', ')}`] : []),
      `Hash ${summary.hash}`,
      '',
    ].join('\n'),
  );
}

export async function runBattle(file: string, options: RunOptions): Promise<number> {
  const { until = Infinity, events, report, save } = options;
  const reader = readerFor(placesFor(options));
  const text = await reader.readText(realPath(file));
  const isRecorded = isReplay(file, text);
  const resumed = isRecorded || isSavedBattle(file, text);
  await checkCall(file, resumed && !isRecorded, options);
  const run = resumed
    ? await doing('Opening', () => resume(file, text, options))
    : await begin(file, text, options, reader);
  if (!run) return EXIT.badInput;

  if (events !== undefined) await playWithEvents(run, until, events);
  else if (isRecorded || (report ?? save) !== undefined) play(run, until, () => run.step());
  // Nobody will read the chronicle, so the battle runs without events.
  else play(run, until, () => step(run.chronicler.battle));
  const { chronicler } = run;
  const summary = summarise(chronicler.battle);
  summary.hash = run.recordedHash?.() ?? summary.hash;
  if (options.json) printJson(summary);
  else process.stdout.write(describe(summary));
  if (save !== undefined) await doing('Saving', () => writeText(save, chronicler.save()));
  if (report !== undefined)
    await doing('Writing the report', () =>
      writeText(report, REPORT_FORMS[formOf(report) ?? 'md'](chronicler)),
    );
  return EXIT.fine;
}
