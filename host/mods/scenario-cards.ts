/** The scenarios in mods, as the gallery shows them. */
import { basename } from 'node:path';
import { readValue } from '../../core/content/fields/values';
import type { Linked } from '../../core/content/link';
import { pathIn, type Mod } from '../../core/content/mod';
import { whyUnplayable } from '../../core/content/mod-errors';
import type { ModFile } from '../../core/content/mod-file';
import { medalRuleOf, type MedalRule } from '../../core/report/summary/medals';
import { checkScenario } from '../../core/scenario/checks';
import { SCENARIO_DIFFICULTIES, type Scenario } from '../../core/scenario/elements/scenario';
import { sketchOf, type Sketch } from '../../core/scenario/sketch';
import { partsNamed, viewScenario } from '../../core/scenario/view';
import { isError } from '../../core/xml/diagnostic';
import { attributeOf, childrenNamed, type XmlDocument } from '../../core/xml/tree';

export interface ScenarioCard {
  file: string;
  mod: string;
  /** Its mod's id and its path in the mod, which stay the same wherever the mod is installed. */
  key: string;
  difficulty?: Scenario['difficulty'];
  name?: string;
  briefing?: string;
  units: number;
  /** Why the file cannot be read at all. */
  fault?: string;
}

/** What takes a full reading of a scenario, and so is fetched only for the cards in view. */
export interface Glance {
  sketch: Sketch;
  medalRule: MedalRule;
  errors: number;
  firstError?: string;
}

function cardOf(home: Mod, { file, text, scenario, diagnostics }: ModFile): ScenarioCard | undefined {
  const mod = home.manifest.id;
  const key = `${mod}/${pathIn(home, file)}`;
  if (scenario) {
    const { root } = scenario;
    const [name, briefing, written = ''] = ['name', 'briefing', 'difficulty'].map(
      (each) => attributeOf(root, each)?.value,
    );
    const read = readValue(written, { kind: 'choice', options: SCENARIO_DIFFICULTIES });
    const difficulty = SCENARIO_DIFFICULTIES.find((each) => each === read);
    return {
      file: scenario.file,
      mod,
      key,
      difficulty,
      name,
      briefing,
      units: childrenNamed(root, 'unit').length,
    };
  }
  const error = diagnostics.find(isError);
  if (!error || !/<scenario[\s>]/i.test(text)) return undefined;
  return { file, mod, key, name: basename(file), units: 0, fault: `Line ${error.line}: ${error.message}` };
}

export function scenarioCards(mod: Mod): ScenarioCard[] {
  return mod.files.flatMap((file) => cardOf(mod, file) ?? []);
}

export function glanceAt(document: XmlDocument, home: string, mods: Linked): Glance {
  const view = viewScenario(document, { catalog: mods.catalog, home });
  const errors = checkScenario(view).filter(isError);
  return {
    sketch: sketchOf(view),
    medalRule: medalRuleOf(
      view.scenario,
      partsNamed(view, 'objective').map(({ value }) => value),
    ),
    errors: errors.length + mods.diagnostics.filter(isError).length,
    firstError: errors.at(0)?.message ?? whyUnplayable(mods),
  };
}
