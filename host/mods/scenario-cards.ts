/** The scenarios in mods, as the gallery shows them. */
import { basename } from 'node:path';
import type { Linked } from '../../core/content/link';
import type { Mod } from '../../core/content/mod';
import { whyUnplayable } from '../../core/content/mod-errors';
import type { ModFile } from '../../core/content/mod-file';
import { checkScenario } from '../../core/scenario/checks';
import { sketchOf, type Sketch } from '../../core/scenario/sketch';
import { viewScenario } from '../../core/scenario/view';
import { isError } from '../../core/xml/diagnostic';
import { attributeOf, childrenNamed, type XmlDocument } from '../../core/xml/tree';

export interface ScenarioCard {
  file: string;
  mod: string;
  name?: string;
  briefing?: string;
  units: number;
  /** Why the file cannot be read at all. */
  fault?: string;
}

/** What takes a full reading of a scenario, and so is fetched only for the cards in view. */
export interface Glance {
  sketch: Sketch;
  errors: number;
  firstError?: string;
}

function cardOf(mod: string, { file, text, scenario, diagnostics }: ModFile): ScenarioCard | undefined {
  if (scenario) {
    const { root } = scenario;
    const [name, briefing] = ['name', 'briefing'].map((each) => attributeOf(root, each)?.value);
    return { file: scenario.file, mod, name, briefing, units: childrenNamed(root, 'unit').length };
  }
  const error = diagnostics.find(isError);
  if (!error || !/<scenario[\s>]/i.test(text)) return undefined;
  return { file, mod, name: basename(file), units: 0, fault: `Line ${error.line}: ${error.message}` };
}

export function scenarioCards({ manifest, files }: Mod): ScenarioCard[] {
  return files.flatMap((file) => cardOf(manifest.id, file) ?? []);
}

export function glanceAt(document: XmlDocument, home: string, mods: Linked): Glance {
  const view = viewScenario(document, { catalog: mods.catalog, home });
  const errors = checkScenario(view).filter(isError);
  return {
    sketch: sketchOf(view),
    errors: errors.length + mods.diagnostics.filter(isError).length,
    firstError: errors.at(0)?.message ?? whyUnplayable(mods),
  };
}
