/** Commanders as users name them, and as they appoint them to a scenario that has others. */
import type { XmlDocument } from '../xml/tree';
import { setValues } from './editing/document';
import type { CommanderLevel } from './elements/objects';
import { partsNamed, viewScenario, type ScenarioView } from './view';
import { suggestName } from '../content/fields/nearest';

/** Levels by the ids of their factions. */
export type Commanders = Readonly<Record<string, CommanderLevel>>;

const LEADERS: Record<CommanderLevel, string> = {
  none: 'no commander',
  novice: 'a novice',
  veteran: 'a veteran',
  admiral: 'an admiral',
};

/** Such as "an admiral", to follow "led by". */
export function describeCommander(level: CommanderLevel): string {
  return LEADERS[level];
}

/** Why some commanders cannot be appointed to the factions with some ids, if they cannot. */
export function whyNotAppointed(commanders: Commanders, ids: readonly string[]): string | undefined {
  const unknown = Object.keys(commanders).find((id) => !ids.includes(id));
  if (unknown === undefined) return undefined;
  return `there is no faction "${unknown}" to give a commander; ${suggestName(unknown, ids, 'use its id in the scenario')}`;
}

function documentWith(view: ScenarioView, commanders: Commanders): XmlDocument {
  const changed = partsNamed(view, 'faction').filter(
    ({ value: { id, commander } }) => Object.hasOwn(commanders, id) && commanders[id] !== commander,
  );
  return setValues(
    view.document,
    new Map(changed.map(({ element, value }) => [element.key, { commander: commanders[value.id] }])),
  );
}

/** The scenario as if its author had written these commanders, so that a battle of it carries them in its XML too. */
export function appointed(view: ScenarioView, commanders: Commanders | undefined): ScenarioView {
  if (!commanders) return view;
  return viewScenario(documentWith(view, commanders), { catalog: view.catalog, home: view.home });
}
