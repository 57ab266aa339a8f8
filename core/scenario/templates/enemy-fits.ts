/** The fits of the ships that a template adds. */
import { definitionOf, type Entry } from '../../content/catalog';
import type { XmlDocument } from '../../xml/tree';
import { setValues } from '../editing/document';
import { bringIntoScope } from '../editing/requirements';
import type { Faction } from '../elements/objects';
import { warshipByKey, warshipFor, type Warship } from '../generators/warships';
import { partsNamed, viewScenario, type ScenarioView } from '../view';

/** How a faction flies a hull: as its units in the scenario do if any has a fit, and else as its roster says. */
export function designsFlownBy(view: ScenarioView, faction: Faction, hull: Entry<'ship'>): Warship[] {
  const { catalog } = view;
  const placed = partsNamed(view, 'unit').flatMap(
    ({ value }) =>
      (value.faction === faction.id && value.type === hull.key && warshipFor(catalog, value)) || [],
  );
  const listed = (definitionOf(catalog, 'faction', faction.type ?? '')?.roster ?? [])
    .flatMap((key) => warshipByKey(catalog, key) ?? [])
    .filter(({ entry }) => entry.key === hull.key);
  return [...new Set(placed.some(({ fit }) => fit) ? placed : listed)];
}

/** Gives some new units the designs in turn. */
export function withFits(
  view: ScenarioView,
  keys: readonly number[],
  designs: readonly Warship[],
): XmlDocument {
  return designs.slice(0, keys.length).reduce((document, { fit }, turn) => {
    if (!fit) return document;
    const { document: widened, name } = bringIntoScope(viewScenario(document, view), fit);
    const own = keys.filter((_, i) => i % designs.length === turn);
    return setValues(widened, new Map(own.map((key) => [key, { fit: name }])));
  }, view.document);
}
