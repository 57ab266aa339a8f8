import { readNumber } from '../../../core/content/fields/values';
import { isFound } from '../../../core/lab/pricing/result';
import { MOST_STEPS } from '../../../core/lab/study';
import { LIMITS } from '../../../core/limits';
import { MOST_POINTS } from '../../../core/scenario/generators/skirmish-terms';
import { MOST_SEED } from '../../../core/scenario/elements/scenario';
import type { Commanders } from '../../../core/scenario/commanders';
import { neededRosters, rosterKey } from '../../../core/scenario/generators/rosters';
import { requiredMods, viewScenario, type ScenarioView } from '../../../core/scenario/view';
import { printXml, type XmlDocument } from '../../../core/xml/tree';
import type { LabRequest } from '../../../host/lab/app-study';
import type { LabProgress } from '../../../host/routes/lab';
import { api, bodyOf } from '../../services/api';
import { useApp } from '../../services/app-store';
import { fetchBattleMods } from '../../services/catalog/battle-mods';
import { messageOf } from '../../ui/notices';
import { useOpenScenario } from '../../services/scenario/open-scenario';
import { readFile } from '../../services/files/disk';
import { scenarioIn } from '../../services/scenario/scenario-file';
import { wholeIn } from '../../ui/whole-number';
import { workshop } from '../../services/definitions/workshop';
import { takeResult } from './baseline';
import { TABLE, useChoices, useLab, type StudyChoices } from './store';
import { openBattle } from '../../services/battle/open';

const POLL_MILLISECONDS = 200;

/** The scenario that the lab shows and runs. There is none when the chosen one is not on offer any more. */
export function chosenScenario({ scenario }: StudyChoices): string | undefined {
  const files = useApp.getState().library.scenarios.map(({ file }) => file);
  const offered = useOpenScenario.getState().inUse ? [TABLE, ...files] : files;
  return offered.find((each) => each === (scenario ?? each));
}

async function readScenario(scenario: string | undefined): Promise<{ document: XmlDocument; file?: string }> {
  if (scenario === undefined) throw new Error('Choose a scenario first.');
  if (scenario === TABLE) return useOpenScenario.getState();
  const read = await readFile(scenario);
  return { document: scenarioIn(read), file: read.file };
}

/** The chosen scenario, with the mods that it would be played with. */
export async function viewOfScenario(scenario: string | undefined): Promise<ScenarioView> {
  const { document, file } = await readScenario(scenario);
  const { catalog, home, fault } = await fetchBattleMods({ file, requires: requiredMods(document) });
  if (fault) throw new Error(fault);
  return viewScenario(document, { catalog, home });
}

/** Those of the chosen commanders that the form shows, which are of factions that the scenario has. */
async function commandersOf(choices: StudyChoices): Promise<Commanders | undefined> {
  const chosen = Object.entries(choices.commanders);
  if (chosen.length === 0) return undefined;
  const { factions } = (await viewOfScenario(chosenScenario(choices))).scenario;
  return Object.fromEntries(chosen.filter(([faction]) => factions.some(({ id }) => id === faction)));
}

function numberIn(text: string, field: string): number {
  const value = readNumber(text.trim());
  if (typeof value !== 'number') throw new Error(`The ${field} must be a number, such as 12.5.`);
  return value;
}

function firstSeedOf({ firstSeed }: StudyChoices): number {
  return wholeIn(firstSeed, 0, MOST_SEED, 'first seed');
}

function pointsOf({ points }: StudyChoices): number | undefined {
  return points.trim() ? wholeIn(points, 1, MOST_POINTS, 'points') : undefined;
}

/** What to ask of the host, and its subject. */
async function requestOf(choices: StudyChoices): Promise<{ request: LabRequest; subject: unknown[] }> {
  const { kind, swapSides, ships, swept } = choices;
  const terms = {
    runs: wholeIn(choices.runs, 1, LIMITS.studyRuns, 'number of runs'),
    firstSeed: firstSeedOf(choices),
    swapSides,
  };
  if (kind === 'matchup') {
    const points = pointsOf(choices);
    return { request: { ...terms, matchup: { ships, points } }, subject: [kind, points] };
  }
  if (kind === 'mirror') {
    const { roster, rivals: commanders } = choices;
    const points = pointsOf(choices);
    const rosters = roster ? [roster] : neededRosters((await fetchBattleMods()).catalog).map(rosterKey);
    return {
      request: { ...terms, commanders, mirror: { rosters, points } },
      subject: [kind, roster, points],
    };
  }
  const { document, file } = await readScenario(chosenScenario(choices));
  const commanders = await commandersOf(choices);
  const scenario = { xml: printXml(document), file };
  // The root keeps its key through every edit, and a new scenario has another.
  const subject = [kind, file ?? document.root.key];
  if (kind === 'scenario') return { request: { ...terms, scenario, commanders }, subject };
  if (!swept) throw new Error('Choose the value to sweep.');
  const sweep = {
    value: swept,
    from: numberIn(choices.from, 'first value'),
    to: numberIn(choices.to, 'last value'),
    steps: wholeIn(choices.steps, 2, MOST_STEPS, 'number of steps'),
  };
  return { request: { ...terms, scenario, commanders, sweep }, subject: [...subject, swept] };
}

let isCancelled = false;

/** Follows what the host has started, to its end. */
async function follow(started: LabProgress): Promise<LabProgress> {
  let progress = started;
  const [route, param] = [api.lab[':id'], { id: progress.id }];
  // Nobody could see the result once this window is closed or reloaded.
  const abandon = (): void => void route.$delete({ param }, { init: { keepalive: true } });
  addEventListener('pagehide', abandon);
  try {
    const startedAt = performance.now();
    while (!progress.study && !progress.pricing && progress.error === undefined) {
      useLab.setState({
        progress: { done: progress.done, total: progress.total, startedAt, now: performance.now() },
      });
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
      progress = await bodyOf(isCancelled ? route.$delete({ param }) : route.$get({ param }));
    }
    return progress;
  } finally {
    removeEventListener('pagehide', abandon);
  }
}

async function playStudy(choices: StudyChoices): Promise<void> {
  const { request, subject } = await requestOf(choices);
  const { id, study, total, error } = await follow(await bodyOf(api.lab.$post({ json: request })));
  if (!study) throw new Error(error);
  if (study.series.some(({ runs }) => runs.length > 0))
    takeResult({ id, study, total, subject: JSON.stringify(subject) });
}

async function findPrices(choices: StudyChoices): Promise<void> {
  const { priced: ships, battles } = choices;
  if (ships.length === 0) throw new Error('Add a ship, a fit or a roster first.');
  const runs = battles.trim() ? wholeIn(battles, 1, LIMITS.studyRuns, 'number of battles') : undefined;
  const json = { ships, runs, firstSeed: firstSeedOf(choices), points: pointsOf(choices) };
  const { id, pricing, error } = await follow(await bodyOf(api.lab.prices.$post({ json })));
  if (!pricing) throw new Error(error);
  const ticked = pricing.prices
    .filter((price) => isFound(price) && price.verdict !== 'fair')
    .map(({ key }) => key);
  if (pricing.runs > 0) useLab.setState({ priced: { id, pricing, ticked, written: [] } });
}

/** Plays the study that is chosen. It goes on while the user is on another screen. */
export async function runStudy(): Promise<void> {
  if (useLab.getState().progress) return;
  isCancelled = false;
  useLab.setState({ fault: undefined, progress: { done: 0, total: 0, startedAt: 0, now: 0 } });
  try {
    await workshop.get().save();
    const choices = useChoices.getState();
    await (choices.kind === 'price' ? findPrices(choices) : playStudy(choices));
  } catch (cause) {
    useLab.setState({ fault: messageOf(cause) });
  }
  useLab.setState({ progress: undefined });
}

/** The runs that are done by then make the result. */
export function cancelStudy(): void {
  isCancelled = true;
}

export async function watchRun(id: string, series: number, seed: number): Promise<void> {
  const origin = await bodyOf(api.lab[':id'].origin.$post({ param: { id }, json: { series, seed } }));
  await openBattle(origin, { skipsDeployment: true });
}
