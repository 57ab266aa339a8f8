import { readNumber } from '../../core/content/fields/values';
import { MOST_STEPS, type Study } from '../../core/lab/study';
import { LIMITS } from '../../core/limits';
import { MOST_SEED } from '../../core/scenario/scenario';
import { printXml, type XmlDocument } from '../../core/xml/tree';
import type { LabProgress, LabRequest } from '../../host/routes/lab';
import { api, bodyOf } from '../api';
import { messageOf, useApp } from '../app-store';
import { openBattle } from '../battle/playback';
import { useEditor } from '../editor/store';
import { readFile, scenarioIn } from '../files/scenario-file';
import { wholeIn } from '../generators/drafting';
import { workshop } from '../workshop/presence';
import { takeResult } from './baseline';
import { TABLE, useChoices, useLab, type Choices } from './store';

const POLL_MILLISECONDS = 200;

export function chosenScenario({ scenario }: Choices): string | undefined {
  return scenario ?? (useEditor.getState().inUse ? TABLE : useApp.getState().library.scenarios.at(0)?.file);
}

export async function readScenario(
  scenario: string | undefined,
): Promise<{ document: XmlDocument; file?: string }> {
  if (scenario === undefined) throw new Error('Choose a scenario first.');
  if (scenario === TABLE) return useEditor.getState();
  const read = await readFile(scenario);
  return { document: scenarioIn(read), file: read.file };
}

function numberIn(text: string, field: string): number {
  const value = readNumber(text.trim());
  if (typeof value !== 'number') throw new Error(`The ${field} must be a number, such as 12.5.`);
  return value;
}

async function requestOf(choices: Choices): Promise<LabRequest> {
  const { kind, swapSides, ships, points, swept } = choices;
  const terms = {
    runs: wholeIn(choices.runs, 1, LIMITS.studyRuns, 'number of runs'),
    firstSeed: wholeIn(choices.firstSeed, 0, MOST_SEED, 'first seed'),
    swapSides,
  };
  if (kind === 'matchup')
    return {
      ...terms,
      matchup: { ships, points: points.trim() ? wholeIn(points, 1, 1e9, 'points') : undefined },
    };
  const { document, file } = await readScenario(chosenScenario(choices));
  const scenario = { xml: printXml(document), file };
  if (kind === 'scenario') return { ...terms, scenario };
  if (!swept) throw new Error('Choose the value to sweep.');
  const sweep = {
    value: swept,
    from: numberIn(choices.from, 'first value'),
    to: numberIn(choices.to, 'last value'),
    steps: wholeIn(choices.steps, 2, MOST_STEPS, 'number of steps'),
  };
  return { ...terms, scenario, sweep };
}

function subjectOf({ matchup, sweep, scenario }: LabRequest, { title }: Study): string {
  return matchup ? 'matchup' : JSON.stringify([scenario?.file ?? title, sweep?.value]);
}

let isCancelled = false;
/** Whether the host still has the study of the result that is shown. */
let isWatchable = false;

async function play(request: LabRequest): Promise<void> {
  let progress: LabProgress = await bodyOf(api.lab.$post({ json: request }));
  isWatchable = false;
  const startedAt = performance.now();
  while (!progress.study && progress.error === undefined) {
    useLab.setState({
      progress: { done: progress.done, total: progress.total, startedAt, now: performance.now() },
    });
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    progress = await bodyOf(isCancelled ? api.lab.$delete() : api.lab.$get());
  }
  const { study, total, error } = progress;
  if (!study) throw new Error(error);
  if (study.series.every(({ runs }) => runs.length === 0)) return;
  const result = { study, total, subject: subjectOf(request, study) };
  isWatchable = true;
  takeResult(result);
}

/** Plays the study that is chosen. It goes on while the user is on another screen. */
export async function runStudy(): Promise<void> {
  if (useLab.getState().progress) return;
  isCancelled = false;
  useLab.setState({ fault: undefined, progress: { done: 0, total: 0, startedAt: 0, now: 0 } });
  try {
    await workshop.save();
    await play(await requestOf(useChoices.getState()));
  } catch (cause) {
    useLab.setState({ fault: messageOf(cause) });
  }
  useLab.setState({ progress: undefined });
}

/** The runs that are done by then make the result. */
export function cancelStudy(): void {
  isCancelled = true;
}

export async function watchRun(series: number, seed: number): Promise<void> {
  if (!isWatchable)
    throw new Error('Another study has been started since. Run this one again to watch its battles.');
  await openBattle(await bodyOf(api.lab.origin.$post({ json: { series, seed } })), false);
}
