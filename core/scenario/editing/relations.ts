import { newElement } from '../../xml/edit';
import type { XmlDocument } from '../../xml/tree';
import { addAll } from './document';
import { remove } from './edits';
import { areEnemies } from '../factions';
import type { Faction } from '../elements/objects';
import { viewScenario, type ScenarioView } from '../view';

/** Sets two factions' sides at war or at peace. A relation is written only where they would not be so without it. */
export function setHostile(view: ScenarioView, a: Faction, b: Faction, hostile: boolean): XmlDocument {
  const own = view.parts.filter(
    ({ element, links }) =>
      element.name === 'relation' &&
      links.length === 2 &&
      [a, b].every(({ id }) => links.some((link) => link.id === id)),
  );
  const without = remove(view, new Set(own.map(({ element }) => element.key)));
  if (areEnemies(a, b, viewScenario(without, view).scenario) === hostile) return without;
  return addAll(without, [
    newElement('relation', { between: `${a.id} ${b.id}`, stance: hostile ? 'hostile' : 'neutral' }),
  ]);
}
