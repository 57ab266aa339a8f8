import { basename } from 'node:path';
import type { Catalog } from '../../core/content/catalog';
import type { Linked } from '../../core/content/link';
import type { Mod } from '../../core/content/mod';
import { parseModFile } from '../../core/content/mod-file';
import { wordsFor } from '../../core/lab/command';
import { matchupsOf } from '../../core/lab/matchup';
import { MIRROR_TITLE, mirrorOf } from '../../core/lab/mirror';
import { planStudy, type StudyPlan, type PlannedSeries } from '../../core/lab/plan';
import { BadStudy, type Study, type Terms } from '../../core/lab/study';
import { patchFor, sweepOf } from '../../core/lab/sweep';
import { checkScenario } from '../../core/scenario/checks';
import { CannotGenerate } from '../../core/scenario/generators/rosters';
import { titleOf } from '../../core/scenario/elements/scenario';
import { viewScenario, type ScenarioView } from '../../core/scenario/view';
import { activeMods, setUp } from '../../core/sim/setup';
import { fullMessage, isError } from '../../core/xml/diagnostic';
import { madeUpMod } from '../mods/library';
import { Refusal } from '../refusal';

/** Links a scenario's mods again, with one more on top. */
export type Relink = (last: Mod) => Promise<Linked>;

/** How a study's scenario and mods were found. */
export interface StudySource extends Pick<Study, 'leftOut' | 'warnings'> {
  /** The arguments by which `sandtable balance` finds the same. */
  words: string[];
}

export const SHELL = process.platform === 'win32' ? 'powershell' : 'posix';

function playedWith(
  catalog: Catalog,
  terms: Terms,
  { words, leftOut, warnings }: StudySource,
): Pick<Study, 'mods' | 'leftOut' | 'warnings' | 'call'> {
  return {
    mods: activeMods({ catalog }),
    leftOut,
    warnings,
    call: { shell: SHELL, words: [...words, ...wordsFor(terms)] },
  };
}

/** No folder can hold a mod with this id. */
const SWEEP = '(sweep)';

/** The plan for a scenario that has passed its checks. Throws a BadStudy. */
export async function prepareScenario(
  view: ScenarioView,
  terms: Terms,
  source: StudySource,
  relink: Relink,
): Promise<StudyPlan> {
  const title = titleOf(view.scenario);
  const name = basename(view.document.file);
  const file = name && view.home ? `${view.home}/${name}` : name || undefined;
  const about = playedWith(view.catalog, terms, source);
  if (!terms.sweep)
    return planStudy({ kind: 'scenario', title, file, ...about }, [{ label: title, view }], terms);
  const { path, values } = sweepOf(setUp(view), terms.sweep);
  const tables: PlannedSeries[] = [];
  for (const value of values) {
    const patch = parseModFile(`${SWEEP}/patch.xml`, patchFor(path, value));
    const { catalog, diagnostics } = await relink(madeUpMod(SWEEP, SWEEP, view.catalog.active, [patch]));
    const patched = viewScenario(view.document, { catalog, home: view.home });
    const fault = [
      ...diagnostics.filter(({ file }) => file.startsWith(SWEEP)),
      ...checkScenario(patched),
    ].find(isError);
    if (fault) throw new BadStudy(`with ${path} at ${value}: ${fullMessage(fault)}`);
    tables.push({ label: `${value}`, value, view: patched });
  }
  return planStudy({ kind: 'sweep', title, file, swept: path, ...about }, tables, terms);
}

export function prepareMatchup(catalog: Catalog, terms: Terms, source: StudySource): StudyPlan {
  const { ships = [], points } = terms.matchup ?? {};
  return planStudy(
    { kind: 'matchup', title: 'Matchups at equal cost', ...playedWith(catalog, terms, source) },
    matchupsOf(catalog, ships, points),
    terms,
  );
}

export function prepareMirror(catalog: Catalog, terms: Terms, source: StudySource): StudyPlan {
  return planStudy(
    { kind: 'scenario', title: MIRROR_TITLE, ...playedWith(catalog, terms, source) },
    [mirrorOf(catalog, terms)],
    terms,
  );
}

/** Throws on what went wrong with a study, as a refusal if the user can mend it. */
export function refuseStudy(cause: unknown): never {
  throw cause instanceof BadStudy || cause instanceof CannotGenerate ? new Refusal(cause.message) : cause;
}
