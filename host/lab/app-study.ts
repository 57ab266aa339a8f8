/** Plans the study that the window asks for, with the words by which the command line would play the same. */
import { basename, join } from 'node:path';
import * as z from 'zod';
import { slug } from '../../core/content/fields/values';
import { loadOrder } from '../../core/content/load-order';
import { whyUnplayable } from '../../core/content/mod-errors';
import { modsOfKeys } from '../../core/lab/matchup';
import type { StudyPlan } from '../../core/lab/plan';
import { keyOfSubject } from '../../core/lab/pricing/field';
import type { PricingTerms } from '../../core/lab/pricing/terms';
import { BadStudy, termsSchema } from '../../core/lab/study';
import { hashData } from '../../core/math/hash';
import { checkScenario } from '../../core/scenario/checks';
import { titleOf } from '../../core/scenario/elements/scenario';
import { requiredMods, viewScenario, type ScenarioView } from '../../core/scenario/view';
import { originOf } from '../../core/sim/setup';
import { bearsOnResult, fullMessage, isError, locate, type Diagnostic } from '../../core/xml/diagnostic';
import { parseXml } from '../../core/xml/parse';
import { printXml } from '../../core/xml/tree';
import { isWithin } from '../folders';
import { scenarioMods } from '../mods/battle-mods';
import { loadMods, type Loaded } from '../mods/library';
import { battleModsFor, type BattleNeeds } from '../routes/battle-mods';
import type { Session } from '../session';
import { writeText } from '../text-files';
import { editableMods } from '../workshop/sources';
import { CostWriter } from './cost-writer';
import { prepareMatchup, prepareMirror, prepareScenario, type StudySource } from './prepare';
import { preparePricing, type PricingPlan } from './pricing';

/** The scenario comes as text, so that it need not be saved. `file` says which mod it lies in. */
export const requestSchema = termsSchema.extend({
  scenario: z.object({ xml: z.string(), file: z.string().optional() }).optional(),
});

export type LabRequest = z.infer<typeof requestSchema>;

async function playableMods(
  session: Session,
  needs: BattleNeeds,
): Promise<Loaded & { home?: string; leftOut: string[] }> {
  const mods = await battleModsFor(session, needs);
  const fault = whyUnplayable(mods);
  if (fault) throw new BadStudy(fault);
  return { ...mods, leftOut: mods.leftOut.map(({ id }) => id) };
}

function misreadings(problems: Diagnostic[]): string[] {
  return problems
    .filter(bearsOnResult)
    .map((each) => `${basename(each.file) || 'The scenario'}, line ${each.line}: ${fullMessage(each)}`);
}

/** The command line lays no mod over a battle unasked, and may not look where the app does. It finds `home` itself. */
function wordsForMods({ places }: Session, { mods }: Loaded, wanted: string[], home?: string): string[] {
  const needed = loadOrder(mods, wanted).order;
  return mods.flatMap((mod) => {
    const { location, manifest } = mod;
    const isShipped = isWithin(places.shippedMods, location);
    if (!needed.includes(mod)) return ['--with', isShipped ? manifest.id : location];
    return isShipped || manifest.id === home ? [] : ['--mods', location];
  });
}

/** A file that holds the scenario as it is studied: its own, or else a copy in the data folder. */
async function fileHolding({ reader, places }: Session, view: ScenarioView): Promise<string> {
  const { document } = view;
  const saved = document.file && (await reader.readText(document.file).catch(() => undefined));
  if (saved === printXml(document)) return document.file;
  const { xml = '' } = originOf(view);
  const name = `${slug(titleOf(view.scenario)).slice(0, 60) || 'battle'}-${hashData(xml).slice(0, 8)}.xml`;
  const copy = join(places.userData, 'studies', name);
  await writeText(copy, xml);
  return copy;
}

/** The mods of battles that are made up for some ships, by key. */
async function fieldedMods(
  session: Session,
  keys: readonly string[],
): Promise<{ loaded: Loaded; source: StudySource }> {
  const loaded = await playableMods(session, { fielded: modsOfKeys(keys) });
  const words = wordsForMods(session, loaded, []);
  return { loaded, source: { leftOut: loaded.leftOut, warnings: misreadings(loaded.diagnostics), words } };
}

export async function pricingFor(
  session: Session,
  terms: PricingTerms,
): Promise<{ plan: PricingPlan; costs: CostWriter }> {
  const { loaded, source } = await fieldedMods(session, terms.ships.map(keyOfSubject));
  return {
    plan: preparePricing(loaded.catalog, terms, source),
    costs: new CostWriter(loaded, (mod) => editableMods(session).includes(mod)),
  };
}

export async function planFor(session: Session, { scenario, ...terms }: LabRequest): Promise<StudyPlan> {
  if (terms.matchup) {
    const { loaded, source } = await fieldedMods(session, terms.matchup.ships);
    return prepareMatchup(loaded.catalog, terms, source);
  }
  if (terms.mirror) {
    const { loaded, source } = await fieldedMods(session, terms.mirror.rosters);
    return prepareMirror(loaded.catalog, terms, source);
  }
  const { document, fault } = parseXml(scenario?.file ?? '', scenario?.xml ?? '');
  if (!document) throw new BadStudy(`the scenario cannot be read: ${fault.message}`);
  const requires = requiredMods(document);
  const loaded = await playableMods(session, { file: scenario?.file, requires });
  const { home, leftOut, mods } = loaded;
  const view = viewScenario(document, loaded);
  const problems = locate(document, checkScenario(view));
  const error = problems.find(isError);
  if (error) throw new BadStudy(`mend the scenario first: ${fullMessage(error)}`);
  const file = await fileHolding(session, view);
  const found = file === document.file ? home : undefined;
  const words = [file, ...wordsForMods(session, loaded, scenarioMods(home, requires), found)];
  const warnings = misreadings([...problems, ...loaded.diagnostics]);
  return prepareScenario(view, terms, { leftOut, warnings, words }, (last) =>
    loadMods(session.reader, mods, view.catalog.active, [last]),
  );
}
