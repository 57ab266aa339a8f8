import { shipOrFitEntry } from '../../../../core/content/fits/designs';
import { geometryOf } from '../../../../core/content/geometry';
import { resolveEntry } from '../../../../core/scenario/resolve-unit';
import { show } from '../../../services/app-store';
import { notify } from '../../../ui/notices';
import { adoptLibrary, fetchLibrary, needsOf } from '../../../services/catalog/library';
import { sceneNow, showEverything, useEditor } from '../store';
import { useTools } from '../tools';
import { loadNow, placingFaction } from './placing';

const GAP_METRES = 60;
const LONE_X = -600;

/** Below the faction's first unit, in the first gap that is large enough. */
function freeSpot(radius: number): { x: number; y: number } {
  const { bodies } = sceneNow();
  const faction = placingFaction(useEditor.getState())?.id;
  const first = bodies.find(({ part: { value } }) => value.tag === 'unit' && value.faction === faction);
  const spot = { x: first?.x ?? LONE_X, y: first?.y ?? 0 };
  for (const body of bodies.toSorted((a, b) => a.y - a.radius - (b.y - b.radius))) {
    const reach = body.radius + radius + GAP_METRES;
    if (Math.abs(body.x - spot.x) < reach && Math.abs(body.y - spot.y) < reach) spot.y = body.y + reach;
  }
  return spot;
}

/** The editor's mods and one more. That may be switched off, and then only a scenario that requires it loads it. */
export function libraryWith(mod: string): ReturnType<typeof fetchLibrary> {
  const needs = needsOf(useEditor.getState());
  return fetchLibrary({ ...needs, requires: `${needs.requires} ${mod}` });
}

/** Adds one unit of a type or a fit to the open scenario, where there is room, and shows it. */
export async function placeUnit(type: string, mod: string): Promise<void> {
  const library = await libraryWith(mod);
  const entry = shipOrFitEntry(library.catalog, type);
  const resolved = entry && resolveEntry(library.catalog, entry);
  if (!resolved) throw new Error(`${type} cannot be placed until its errors are mended.`);
  adoptLibrary(library);
  useTools.setState({ stamp: undefined, formation: undefined });
  useEditor.setState({ armed: entry });
  const load = loadNow();
  load?.putAt(load.poseAt(freeSpot(geometryOf(resolved).radius)), 1);
  useEditor.setState({ armed: undefined });
  show('editor');
  showEverything();
  notify(`Placed ${load?.name}.`);
}
