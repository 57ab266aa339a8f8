import { suggestName } from '../core/content/fields/nearest';
import { assertSameScenario, compareStudies } from '../core/lab/comparing';
import { keyOfDesign } from '../core/lab/designs';
import { readStudy, studyCsv, studyHtml, studyJson, studyText } from '../core/lab/forms';
import { matchableNamed, modsOfKeys } from '../core/lab/matchup';
import { rosterNamed } from '../core/lab/mirror';
import type { StudyPlan } from '../core/lab/plan';
import {
  BadStudy,
  mergeStudies,
  type Study,
  type Terms,
  UnknownFaction,
  USUAL_RUNS,
} from '../core/lab/study';
import { percentOf, summariseSeries } from '../core/lab/summary';
import type { Commanders } from '../core/scenario/commanders';
import { neededRosters, rosterKey } from '../core/scenario/generators/rosters';
import { realPath } from '../host/folders';
import { playStudy } from '../host/lab/play';
import { prepareMatchup, prepareMirror, prepareScenario, refuseStudy } from '../host/lab/prepare';
import { readText, writeText } from '../host/text-files';
import { enabledCatalog, fieldedMods, keysFor, wordsForMods } from './chosen-mods';
import { assertExists, placesFor, readerFor } from './options';
import { EXIT, printable, printJson, WrongCall } from './output';
import { checkOutputs, REPORT, STUDY_TABLE } from './overwriting';
import { playableView } from './playable';
import { price, type PriceCall } from './price';
import { progressBar, showStatus } from './progress';

export interface Expectation {
  faction: string;
  least: number;
  most: number;
}

export interface BalanceCall
  extends PriceCall, Omit<Terms, 'matchup' | 'mirror' | 'commanders' | 'swapSides' | 'runs'> {
  price?: string[];
  swapSides?: boolean;
  matchup?: string[];
  mirror?: string[] | true;
  commander?: Commanders;
  merge?: boolean;
  against?: string;
  expect?: Expectation[];
}

function checkCall(files: string[], call: BalanceCall): void {
  const { merge, points, against, report } = call;
  const maker = (['matchup', 'mirror', 'price'] as const).find((option) => call[option]);
  if (maker && files.length > 0)
    throw new WrongCall(
      `--${maker} makes its own scenarios, and takes no file; put commas between its names`,
    );
  if (!maker && files.length === 0)
    throw new WrongCall('name a scenario, or give --matchup, --mirror or --price');
  if (!call.price && (call.write || call.tolerance !== undefined))
    throw new WrongCall('--write and --tolerance are for --price');
  if (!merge && files.length > 1)
    throw new WrongCall('name one scenario, or give --merge for the JSON of several studies');
  if (points !== undefined && !maker) throw new WrongCall('--points is for --matchup, --mirror and --price');
  if (report !== undefined && !/\.html?$/i.test(report))
    throw new WrongCall('--report needs a name that ends in .html');
  assertExists(...(merge ? files : []), against);
}

/** What is asked of a study is checked before its runs are spent on it. */
function checkQuestions(study: Study, { expect = [] }: BalanceCall, before?: Study): void {
  const { kind, series } = study;
  if (kind !== 'scenario' && (expect.length > 0 || before))
    throw new WrongCall('--expect and --against are for a study of one scenario');
  if (before) assertSameScenario(before, study);
  const ids = series[0].factions.map(({ id }) => id);
  const unknown = expect.find(({ faction }) => !ids.includes(faction))?.faction;
  if (unknown !== undefined)
    throw new WrongCall(
      `--expect: there is no faction "${unknown}"; ${suggestName(unknown, ids, 'use its id in the scenario')}`,
    );
}

async function planFor([file]: string[], call: BalanceCall): Promise<StudyPlan | undefined> {
  const { runs = USUAL_RUNS, firstSeed, swapSides = false, sweep, matchup, mirror, points } = call;
  const terms = { runs, firstSeed, swapSides, sweep, commanders: call.commander };
  const words = wordsForMods(call);
  if (matchup) {
    const ships = await keysFor(matchup, call, (catalog, name) => keyOfDesign(matchableNamed(catalog, name)));
    const { catalog } = await fieldedMods(call, modsOfKeys(ships));
    return prepareMatchup(catalog, { ...terms, matchup: { ships, points } }, { words });
  }
  if (mirror) {
    const rosters =
      mirror === true || mirror.length === 0
        ? neededRosters(await enabledCatalog(call)).map(rosterKey)
        : await keysFor(mirror, call, (catalog, name) => rosterKey(rosterNamed(catalog, name)));
    const { catalog } = await fieldedMods(call, modsOfKeys(rosters));
    return prepareMirror(catalog, { ...terms, mirror: { rosters, points } }, { words });
  }
  const reader = readerFor(placesFor(call));
  const loaded = await playableView(file, await reader.readText(realPath(file)), call, reader);
  // A name that starts with a hyphen would be taken for an option.
  const source = { words: [file.replace(/^-/, './-'), ...words] };
  return loaded && prepareScenario(loaded.view, terms, source, loaded.relink);
}

function storedStudy(file: string): Study {
  return readStudy(file, readText(realPath(file)));
}

async function studyFor(files: string[], call: BalanceCall, before?: Study): Promise<Study | undefined> {
  if (call.merge) {
    const study = mergeStudies(files.map((name) => ({ name, study: storedStudy(name) })));
    checkQuestions(study, call, before);
    return study;
  }
  const plan = await planFor(files, call);
  if (!plan) return undefined;
  checkQuestions(plan.study, call, before);
  return playStudy(plan, {
    worker: placesFor(call).runWorker,
    jobs: call.jobs,
    onProgress: progressBar(plan.terms.runs * plan.tables.length),
  }).finally(showStatus);
}

function unmet(study: Study, expectations: readonly Expectation[]): string[] {
  const { factions } = summariseSeries(study.series[0]);
  return expectations.flatMap(({ faction, least, most }) => {
    const rate = factions.find(({ id }) => id === faction)?.rate ?? 0;
    return rate >= least && rate <= most
      ? []
      : `${faction} won ${percentOf(rate)}, and is expected to win ${percentOf(least)} to ${percentOf(most)}`;
  });
}

async function balance(files: string[], call: BalanceCall): Promise<number> {
  checkCall(files, call);
  if (call.price) return price(call.price, call);
  await checkOutputs(
    [...files, call.against],
    [
      [call.csv, STUDY_TABLE],
      [call.report, REPORT],
    ],
    call,
  );
  const before = call.against === undefined ? undefined : storedStudy(call.against);
  if (before && before.kind !== 'scenario')
    throw new BadStudy(`${call.against} is a ${before.kind}, and not a study of one scenario`);
  const study = await studyFor(files, call, before);
  if (!study) return EXIT.badInput;
  const comparison = before && compareStudies(before, study);
  if (call.json) printJson(studyJson(study, comparison));
  else process.stdout.write(printable(studyText(study, comparison)));
  if (call.csv !== undefined) await writeText(call.csv, studyCsv(study));
  if (call.report !== undefined) await writeText(call.report, studyHtml(study, comparison));
  const failures = unmet(study, call.expect ?? []);
  for (const failure of failures) process.stderr.write(`sandtable: ${failure}\n`);
  return failures.length > 0 ? EXIT.badInput : EXIT.fine;
}

export function runBalance(files: string[], call: BalanceCall): Promise<number> {
  return balance(files, call).catch((cause: unknown) =>
    refuseStudy(cause instanceof UnknownFaction ? new WrongCall(cause.message) : cause),
  );
}
