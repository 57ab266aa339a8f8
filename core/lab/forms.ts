import { describeLeftOut } from '../content/mod-errors';
import { csvOf } from '../csv';
import { BadFile, openStored, readJson } from '../formats/stored';
import { STUDY } from '../formats/study';
import { block, several } from '../report/document';
import { blocksHtml, htmlPage } from '../report/output/html';
import { reportStyle } from '../report/output/html-style';
import { clock } from '../report/summary/summary';
import {
  CHART_STYLE,
  damageChart,
  heatMap,
  lengthChart,
  survivorChart,
  sweepChart,
  winRateChart,
} from './charts';
import { describeRepeat, repeatOf } from './command';
import { describeMods, type StudyComparison } from './comparing';
import { matrixOf } from './matchup';
import { BadStudy, describeCommanders, studySchema, type Run, type Series, type Study } from './study';
import { describeChange, percentOf, summariseSeries, type SeriesSummary } from './summary';

/** The forms in which a study is handed out. */

/** The runs of all its series as one. They have the same factions' ids. */
function pooled({ series, title }: Study): Series {
  return series.length === 1
    ? series[0]
    : {
        ...series[0],
        label: title,
        value: undefined,
        names: series.flatMap(({ names }) => names),
        runs: series.flatMap(({ runs }) => runs),
      };
}

/** What `sandtable balance --json` prints. The study in it is what merging and comparing read. */
export function studyJson(
  study: Study,
  comparison?: StudyComparison,
): SeriesSummary & Record<string, unknown> {
  return {
    ...summariseSeries(pooled(study)),
    ...(study.kind !== 'scenario' && { series: study.series.map(summariseSeries) }),
    ...(study.kind === 'matchup' && { types: matrixOf(study).types }),
    comparison,
    mods: study.mods?.map(({ id }) => id),
    command: repeatOf(study)?.command,
    study,
  };
}

export function readStudy(name: string, text: string): Study {
  try {
    const printed = readJson(STUDY, text) as { study?: unknown } | null;
    return openStored(STUDY, printed?.study, studySchema);
  } catch (cause) {
    if (!(cause instanceof BadFile)) throw cause;
    throw new BadStudy(`${name}: ${cause.message} (a study is what \`sandtable balance --json\` prints)`);
  }
}

/** A row for each run. */
export function studyCsv(study: Study): string {
  const { series } = study;
  const playedWith = [describeMods(study), repeatOf(study)?.command];
  const ids = series[0].factions.map(({ id }) => id);
  const total = (tally: Run['fielded'], id: string): number =>
    Object.entries(tally).reduce((sum, [key, amount]) => sum + (key.startsWith(`${id} `) ? amount : 0), 0);
  return csvOf([
    [
      'series',
      'value',
      'seed',
      'swapped',
      'winners',
      'seconds',
      'hash',
      ...ids.flatMap((id) => [`${id} survivors`, `${id} damage`]),
      'mods',
      'command',
    ],
    ...series.flatMap(({ label, value, runs }) =>
      runs.map((run) => [
        label,
        value,
        run.seed,
        Number(run.swapped),
        run.winners.join(' '),
        Number(run.seconds.toFixed(2)),
        // A spreadsheet would take some hashes for numbers.
        `#${run.hash}`,
        ...ids.flatMap((id) => [total(run.survivors, id), total(run.damage.types, id)]),
        ...playedWith,
      ]),
    ),
  ]);
}

export function describeLengths({ seconds: { median, tenth, ninth } }: SeriesSummary): string {
  return `Half of the battles were over by ${clock(median)}, and four in five lasted from ${clock(tenth)} to ${clock(ninth)}.`;
}

export function describeComparison({ runs, isSame, factions, notes }: StudyComparison): string[] {
  const changes = isSame
    ? [`All ${several(runs, 'run')} went exactly as before.`]
    : [`On the same ${several(runs, 'seed')}:`, ...factions.map(describeChange)];
  return [...notes, ...changes];
}

/** The mods that were used, and then what the user should know of them. */
export function modLines(study: Pick<Study, 'mods' | 'leftOut' | 'warnings'>): string[] {
  const { leftOut = [], warnings = [] } = study;
  return [
    `Mods: ${describeMods(study) ?? 'not recorded'}`,
    ...(leftOut.length > 0 ? [describeLeftOut(leftOut)] : []),
    ...warnings,
  ];
}

export function commanderLines(study: Study): string[] {
  const commanders = describeCommanders(study);
  return commanders === 'none' ? [] : [`Commanders: ${commanders}`];
}

function playedWithLines(study: Study): string[] {
  const repeat = repeatOf(study);
  return [
    ...commanderLines(study),
    ...modLines(study),
    ...(repeat ? [`${describeRepeat(repeat)} ${repeat.command}`] : []),
  ];
}

export function studyText(study: Study, comparison?: StudyComparison): string {
  const summaries = study.series.map(summariseSeries);
  const lines = summaries.flatMap((summary) => [
    `${study.kind === 'sweep' ? `${study.swept} = ` : ''}${summary.label}: ${several(summary.runs, 'run')}, ${several(summary.draws, 'draw')}`,
    ...summary.sides.map(
      ({ factions, name, wins, rate, low, high }) =>
        `  ${study.kind === 'matchup' || factions.join(' and ') === name ? name : `${name} (${factions.join(', ')})`}: ${several(wins, 'win')}, ${percentOf(rate)} (95% interval ${percentOf(low)} to ${percentOf(high)})`,
    ),
    ...(study.kind === 'scenario' ? [describeLengths(summary)] : []),
  ]);
  const verdicts = matrixOf(study).types.map(
    ({ name, rate, verdict }) =>
      `${name} scores ${percentOf(rate)} in all${verdict ? `: ${verdict} for its price` : ''}`,
  );
  return `${[...lines, ...verdicts, ...(comparison ? describeComparison(comparison) : []), ...playedWithLines(study)].join('\n')}\n`;
}

export function studyHtml(study: Study, comparison?: StudyComparison): string {
  const series = pooled(study);
  const summary = summariseSeries(series);
  const text = (...lines: string[]): string => blocksHtml(lines.map((line) => block('text', line)));
  const heading = (words: string): string => blocksHtml([block('heading', words)]);
  const each = (): string =>
    study.series.map((own) => heading(own.label) + winRateChart(summariseSeries(own))).join('\n');
  const sections = {
    scenario: () => ({
      'Win rates': winRateChart(summary) + text('The lines are 95% intervals.'),
      Length: text(describeLengths(summary)) + lengthChart(series),
      Survivors: survivorChart(summary),
      Damage:
        heading('By type, for each run') +
        damageChart(summary, 'types') +
        heading('By weapon') +
        damageChart(summary, 'weapons'),
    }),
    matchup: () => ({
      Matrix: text('Fleets are of equal cost, and a draw counts half.') + heatMap(study),
      Pairs: each(),
    }),
    sweep: () => ({ Sweep: heading(study.swept ?? '') + sweepChart(study), Values: each() }),
  }[study.kind]();
  return htmlPage(
    study.title,
    `${several(summary.runs, 'run')}, ${several(summary.draws, 'draw')}`,
    reportStyle(series.factions.map(({ color }) => color)) + CHART_STYLE,
    Object.entries<string>({
      ...(comparison && { 'Before and after': text(...describeComparison(comparison)) }),
      ...sections,
      'Played with': text(...playedWithLines(study)),
    }),
  );
}
