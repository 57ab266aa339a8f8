import type { SettledDefinition } from '../../core/content/checks/check';
import { manifest, requirement } from '../../core/content/definitions/manifest';
import { defaultsOf } from '../../core/content/fields/read';
import type { ModFile } from '../../core/content/mod-file';
import { knowsRequirements } from '../../core/content/layers/names';
import { Linker, type Linked } from '../../core/content/link';
import { loadOrder } from '../../core/content/load-order';
import type { Mod } from '../../core/content/mod';
import { checkScenario } from '../../core/scenario/checks';
import { BROKEN_TYPE } from '../../core/scenario/checks/broken-types';
import { requiredMods, viewScenario, type ScenarioView } from '../../core/scenario/view';
import { bearsOnResult, inOrder, isError, locate, type Diagnostic } from '../../core/xml/diagnostic';
import { printXml, type XmlDocument } from '../../core/xml/tree';
import { excusesFor, excusingDesigns, withOwnModLast } from '../own-mod/loading';
import { Refusal } from '../refusal';
import { loadBattleMods, scenarioMods } from './battle-mods';
import { checkMusic } from './music';
import type { FoundMod, ModReader } from './reader';

export interface Loaded extends Linked {
  /** In load order. */
  mods: (Mod & FoundMod)[];
}

const MOST_LINKERS = 4;
const linkers = new WeakMap<ModReader, Map<string, Linker>>();

/** A linker is quick only for the list of mods that it last saw, so the latest few lists each keep one. */
function linkerFor(reader: ModReader, mods: readonly Mod[]): Linker {
  const key = mods.map(({ manifest }) => `${manifest.id},`).join('');
  const known = [...(linkers.get(reader) ?? [])];
  const linker = linkers.get(reader)?.get(key) ?? new Linker();
  linkers.set(
    reader,
    new Map([...known.filter(([each]) => each !== key).slice(1 - MOST_LINKERS), [key, linker]]),
  );
  return linker;
}

/** Loads the wanted mods and what they require. The others are known by name only, and are not read. `unsaved` files take the place of those on disk. */
export async function loadAsWritten(
  reader: ModReader,
  headers: readonly FoundMod[],
  wanted: readonly string[],
  last: Mod[] = [],
  unsaved: ReadonlyMap<string, ModFile> = new Map(),
): Promise<Loaded> {
  const { order, diagnostics } = loadOrder(headers, wanted);
  const mods = await reader.load(order);
  if (unsaved.size > 0)
    for (const mod of mods) mod.files = mod.files.map((each) => unsaved.get(each.file) ?? each);
  const linked = linkerFor(reader, [...mods, ...last]).link([...mods, ...last], [...headers, ...last]);
  const more = [...diagnostics, ...checkMusic(linked, mods)];
  return {
    ...linked,
    mods,
    diagnostics: more.length > 0 ? inOrder([...more, ...linked.diagnostics]) : linked.diagnostics,
  };
}

/** The same, with the allowances that the player's own mod gets everywhere but in its own validation. */
export async function loadMods(
  reader: ModReader,
  headers: readonly FoundMod[],
  wanted: readonly string[],
  last?: Mod[],
  unsaved?: ReadonlyMap<string, ModFile>,
): Promise<Loaded> {
  const loaded = await loadAsWritten(reader, ...withOwnModLast(headers, wanted), last, unsaved);
  return { ...loaded, diagnostics: excusingDesigns(loaded.diagnostics, loaded.mods, headers) };
}

/** A mod that lies in no folder of its own, for the `last` of `loadMods`. */
export function madeUpMod(id: string, folder: string, required: readonly string[], files: ModFile[]): Mod {
  const requires = required.map((mod) => ({ ...defaultsOf(requirement), mod }));
  return {
    folder,
    manifest: { ...defaultsOf(manifest), id, requires },
    diagnostics: [],
    files,
    assets: new Map(),
  };
}

/** The definition that a request names, with its history. */
export function subjectNamed({ catalog, subjectOf }: Linked, space: string, key: string): SettledDefinition {
  const entry = catalog.entries.find((each) => each.space === space && each.key === key);
  const subject = entry && subjectOf(entry.space, key);
  if (!subject) throw new Refusal(`there is no ${space} ${key}`, 'not-found');
  return subject;
}

export function scenariosOf({ files }: Pick<Mod, 'files'>): XmlDocument[] {
  return files.filter(({ scenario }) => scenario).map(({ scenario }) => scenario as XmlDocument);
}

/** The id of the mod in a folder or a zip. */
export function modIn(headers: readonly FoundMod[], location: string | undefined): string | undefined {
  return headers.find((header) => header.location === location)?.manifest.id;
}

export interface LoadedScenario {
  view: ScenarioView;
  /** Its own problems, after the errors, conflicts and ambiguous numbers of its mods. */
  diagnostics: Diagnostic[];
}

/** Reads a scenario against its active mods, which `load` gives. */
export async function loadScenario(
  document: XmlDocument,
  home: string | undefined,
  overlays: readonly string[],
  load: (wanted: string[]) => Promise<Loaded>,
): Promise<LoadedScenario> {
  const { catalog, diagnostics, mods } = await loadBattleMods(
    { scenario: scenarioMods(home, requiredMods(document)), named: overlays },
    load,
  );
  const view = viewScenario(document, { catalog, home });
  const causes = diagnostics.filter((each) => isError(each) || bearsOnResult(each) || each.between);
  // A unit of a broken type is left out when that type's own error is reported, and so is an unknown name
  // when a mod could not be read whole.
  const explained = [BROKEN_TYPE, ...(mods.every(knowsRequirements) ? [] : ['unknown-reference'])];
  const own = checkScenario(view).filter(({ code }) => !explained.includes(code) || !causes.some(isError));
  const isBroken = own.some(({ code }) => code === BROKEN_TYPE);
  const excuses = isBroken ? excusesFor(printXml(document), catalog, diagnostics) : [];
  return { view, diagnostics: [...causes, ...excuses, ...locate(document, own)] };
}
