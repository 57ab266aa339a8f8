import type { Catalog } from '../../core/content/catalog';
import { manifest, requirement } from '../../core/content/definitions/manifest';
import { defaultsOf } from '../../core/content/fields/read';
import type { Linked } from '../../core/content/link';
import type { Mod } from '../../core/content/mod';
import { parseModFile } from '../../core/content/mod-file';
import { matchupsOf } from '../../core/lab/matchup';
import { planStudy, type StudyPlan, type Table } from '../../core/lab/plan';
import { BadStudy, type Terms } from '../../core/lab/study';
import { patchFor, sweepOf } from '../../core/lab/sweep';
import { checkScenario } from '../../core/scenario/checks';
import { titleOf } from '../../core/scenario/scenario';
import { viewScenario, type ScenarioView } from '../../core/scenario/view';
import { setUp } from '../../core/sim/setup';
import { fullMessage, isError } from '../../core/xml/diagnostic';

/** Links a scenario's mods again, with one more on top. */
export type Relink = (last: Mod) => Promise<Linked>;

/** No folder can hold a mod with this id. */
const SWEEP = '(sweep)';

function sweepMod({ active }: Catalog, patch: string): Mod {
  const requires = active.map((mod) => ({ ...defaultsOf(requirement), mod }));
  const files = [parseModFile(`${SWEEP}/patch.xml`, patch)];
  return {
    folder: SWEEP,
    manifest: { ...defaultsOf(manifest), id: SWEEP, requires },
    diagnostics: [],
    files,
    assets: new Map(),
  };
}

/** The plan for a scenario that has passed its checks. Throws a BadStudy. */
export async function prepareScenario(view: ScenarioView, terms: Terms, relink: Relink): Promise<StudyPlan> {
  const title = titleOf(view.scenario);
  if (!terms.sweep) return planStudy({ kind: 'scenario', title }, [{ label: title, view }], terms);
  const { path, values } = sweepOf(setUp(view), terms.sweep);
  const tables: Table[] = [];
  for (const value of values) {
    const { catalog, diagnostics } = await relink(sweepMod(view.catalog, patchFor(path, value)));
    const patched = viewScenario(view.document, { catalog, home: view.home });
    const fault = [
      ...diagnostics.filter(({ file }) => file.startsWith(SWEEP)),
      ...checkScenario(patched),
    ].find(isError);
    if (fault) throw new BadStudy(`with ${path} at ${value}: ${fullMessage(fault)}`);
    tables.push({ label: `${value}`, value, view: patched });
  }
  return planStudy({ kind: 'sweep', title, swept: path }, tables, terms);
}

export function prepareMatchup(catalog: Catalog, terms: Terms): StudyPlan {
  const { ships = [], points } = terms.matchup ?? {};
  return planStudy(
    { kind: 'matchup', title: 'Matchups at equal cost' },
    matchupsOf(catalog, ships, points),
    terms,
  );
}
