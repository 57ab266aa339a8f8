import { displayName } from '../../../../core/content/definitions/common';
import { measureOf } from '../gestures/measuring';
import { touchedBy } from '../logic/touched';
import { placingFaction } from '../edits/placing';
import { sceneOf } from '../scene';
import { selectedPieces } from '../selection';
import { selectedShips } from '../edits/standing-orders';
import type { EditorState } from '../store';
import type { Picking, ToolState } from '../tools';

const PICKING_HINTS: Record<Picking['target'], string> = {
  unit: 'Click a unit.',
  group: 'Click a unit of the group.',
  faction: 'Click a unit of the faction.',
  spawn: 'Click a unit of the spawn.',
  region: 'Click in a region, or drag from the middle of a new one to its rim.',
  point: 'Click the place.',
};

function toolHint({ armed }: EditorState, { tool, route, ruler }: ToolState): string | undefined {
  switch (tool) {
    case 'link':
      return 'Drag from a ship to an enemy to attack it or to a friend to guard it, or from a station to its base.';
    case 'route':
      if (route.length > 1) return 'Click more points. Enter, or a click on either end, finishes the route.';
      return selectedShips().length > 0
        ? 'Click the points of the route.'
        : 'Select the ships that will patrol.';
    case 'region':
      return 'Drag from the middle of the region to its rim.';
    case 'deploy':
      return 'Drag from the middle of the zone to its rim. The player may arrange the ships that start in it.';
    case 'scatter':
      return armed?.value
        ? `Drag to scatter ${displayName(armed.value)}. The catalog has other scenery.`
        : 'Pick scenery in the catalog.';
    case 'measure':
      return ruler ? `${measureOf(...ruler)}.` : 'Drag between two points to measure.';
    case 'select':
      return undefined;
  }
}

function placingHint(state: EditorState, { formation, count, stamp }: ToolState): string | undefined {
  const { armed } = state;
  const faction = armed?.space !== 'scenery' && placingFaction(state);
  const owner = faction ? ` for ${faction.name}` : '';
  if (stamp) return `Click to place ${stamp.name}${owner}. Drag to point it.`;
  if (!armed) return formation && `Pick a ship in the catalog for the ${formation}.`;
  if (!armed.value) return `${armed.id} cannot be placed until its mod is mended or enabled.`;
  const name = displayName(armed.value);
  return formation
    ? `Click to place ${count} × ${name}${owner}, or drag to point the ${formation} and size it. Then Mirror makes its enemy.`
    : `Click to place ${name}${owner}. Drag to point it. For many at once, pick a formation above.`;
}

/** What the user can do next, in a line. */
export function hintFor(state: EditorState, tools: ToolState): string {
  const holding =
    (tools.picking && PICKING_HINTS[tools.picking.target]) ??
    toolHint(state, tools) ??
    placingHint(state, tools);
  if (holding) return `${holding} Esc to stop.`;
  if (sceneOf(state).bodies.length === 0)
    return 'Pick a ship in the catalog and click the table, or drag it here.';
  if (touchedBy(sceneOf(state), state.selection).length > 0)
    return 'Gold rings mark what the selection names or spawns. Z zooms to them.';
  const pieces = selectedPieces();
  const apart = pieces.length === 2 ? `${measureOf(pieces[0], pieces[1])}. ` : '';
  return pieces.length > 0
    ? `${apart}Drag to move, with Alt to copy. Drag the blue dot, or press Q and E, to rotate. Delete removes.`
    : 'Click or drag a box to select. Space and drag, or two fingers, pan. The wheel zooms.';
}
