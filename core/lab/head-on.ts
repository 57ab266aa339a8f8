import type { Catalog } from '../content/catalog';
import { encircling, inRanks, type Member } from '../scenario/generators/ranks';
import { entriesOf } from '../scenario/generators/warships';
import { designValues, requirementsFor } from '../scenario/generators/writing';
import { viewScenario, type ScenarioView } from '../scenario/view';
import { newDocument, newElement } from '../xml/edit';
import { MATCH_SECONDS } from './matchup';

export interface LabFleet {
  faction: { id: string; name?: string };
  /** From the rear to the front. */
  ships: (Pick<Member, 'ship'> & { id?: string })[];
}

/** Two fleets that meet head-on in clear space, drawn up as in a skirmish, with `gap` metres between them. */
export function headOn(
  catalog: Catalog,
  fleets: readonly LabFleet[],
  gap: number,
  name?: string,
): ScenarioView {
  const all = fleets.flatMap(({ ships }) => ships);
  const needs = requirementsFor(
    catalog,
    all.flatMap(({ ship }) => entriesOf(ship)),
  );
  const fronts = fleets.map(({ ships }, side) => inRanks(ships.map(({ ship }) => ({ ship, side }))));
  const units = encircling([], fronts, 180, gap / 2).map(({ ship, side, x, y, heading }, i) =>
    newElement('unit', {
      id: all[i].id,
      ...designValues(ship, needs),
      faction: fleets[side].faction.id,
      x,
      y,
      heading,
    }),
  );
  const root = newElement('scenario', { name, spectate: true, 'time-limit': MATCH_SECONDS }, [
    ...needs.requires,
    ...fleets.map(({ faction }) => newElement('faction', faction)),
    ...units,
  ]);
  return viewScenario(newDocument('', root), { catalog });
}
