/** What the commands that generate a scenario share. */
import { randomInt } from 'node:crypto';
import type { Catalog } from '../core/content/catalog';
import { FRESH_SEEDS } from '../core/scenario/generators/bounty-terms';
import { CannotGenerate } from '../core/scenario/generators/rosters';
import { printXml, type XmlDocument } from '../core/xml/tree';
import { XML_EXTENSION } from '../host/folders';
import { Refusal } from '../host/refusal';
import { readOpening, readText, writeText } from '../host/text-files';
import { enabledCatalog } from './chosen-mods';
import type { OverlayOptions } from './options';
import { printable, WrongCall } from './output';
import { checkOutputs, type ForceOption, type OutputKind } from './overwriting';

export interface GeneratorCall extends OverlayOptions, ForceOption {
  out: string;
  /** Without it, a new one is drawn. */
  seed?: number;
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
