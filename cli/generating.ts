/** What the commands that generate a scenario share. */
import { randomInt } from 'node:crypto';
import type { Catalog } from '../core/content/catalog';
import { FRESH_SEEDS } from '../core/scenario/generators/bounty-terms';
import { CannotGenerate } from '../core/scenario/generators/rosters';
import { isError } from '../core/xml/diagnostic';
import { printXml, type XmlDocument } from '../core/xml/tree';
import { XML_EXTENSION } from '../host/folders';
import { enabledMods } from '../host/mods/arrangement';
import { loadMods, type Loaded } from '../host/mods/library';
import { Refusal } from '../host/refusal';
import { readOpening, readText, writeText } from '../host/text-files';
import { overlaysFor, placesFor, readerFor, type OverlayOptions } from './options';
import { formatDiagnostic, printable, WrongCall } from './output';
import { checkOutputs, type ForceOption, type OutputKind } from './overwriting';

export interface GeneratorCall extends OverlayOptions, ForceOption {
  out: string;
  /** Without it, a new one is drawn. */
  seed?: number;
}

/** `sandtable run` refuses a scenario whose mods have errors, so those mods are left out, and the user is told. */
async function soundCatalog(load: (ids: string[]) => Promise<Loaded>, wanted: string[]): Promise<Catalog> {
  const { catalog, diagnostics } = await load(wanted);
  if (!diagnostics.some(isError)) return catalog;
  process.stderr.write(diagnostics.filter(isError).map(formatDiagnostic).join('\n'));
  const sound: string[] = [];
  for (const id of wanted) {
    if (!(await load([id])).diagnostics.some(isError)) sound.push(id);
    else process.stderr.write(printable(`The mod ${id} has errors, and is left out.\n`));
  }
  return (await load(sound)).catalog;
}

/** The mods that are enabled in the app, and the overlays. */
export async function enabledCatalog(options: OverlayOptions): Promise<Catalog> {
  const places = placesFor(options);
  const reader = readerFor(places);
  const { roots, overlays } = await overlaysFor(options, places, reader, []);
  const headers = await reader.headers(roots);
  const enabled = enabledMods(places, headers).filter((id) => !overlays.includes(id));
  return soundCatalog((ids) => loadMods(reader, headers, ids), [...enabled, ...overlays]);
}

/** A scenario may have been edited since it was generated, so only one that can be made again counts as an output. */
function unchangedScenario({ seed }: GeneratorCall, textFor: (seed: number) => string): OutputKind {
  return {
    name: 'what this command writes',
    matches(file) {
      const own = /<scenario [^>]*?\bseed="(\d+)"/.exec(readOpening(file))?.[1];
      return own !== undefined && readText(file) === textFor(seed ?? Number(own));
    },
  };
}

/** Draws on the mods that are enabled in the app, so that both make the same scenario from a seed. */
export async function writeGenerated(
  options: GeneratorCall,
  generate: (catalog: Catalog, seed: number) => { document: XmlDocument; summary: string },
): Promise<void> {
  const { out, seed = randomInt(FRESH_SEEDS) } = options;
  if (!XML_EXTENSION.test(out)) throw new WrongCall('--out needs a name that ends in .xml');
  const catalog = await enabledCatalog(options);
  try {
    const kind = unchangedScenario(options, (each) => printXml(generate(catalog, each).document));
    await checkOutputs([], [[out, kind]], options);
    const { document, summary } = generate(catalog, seed);
    await writeText(out, printXml(document));
    process.stdout.write(printable(`${summary}Seed ${seed}, written to ${out}.\n`));
  } catch (cause) {
    throw cause instanceof CannotGenerate ? new Refusal(cause.message) : cause;
  }
}
