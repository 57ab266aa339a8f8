import { spaceFor } from '../../math/free-space';
import type { XmlDocument } from '../../xml/tree';
import { bodiesOf, isSolid } from '../bodies';
import { setPoses, type Pose } from './edits';
import type { Part, ScenarioView } from '../view';

const GAP = 10;

/** Moves each solid body that overlaps another to the nearest free spot. The larger stays, and of two alike the earlier. */
export function pushApart(view: ScenarioView): XmlDocument {
  const solids = bodiesOf(view)
    .filter(isSolid)
    .sort((a, b) => b.radius - a.radius);
  const space = spaceFor(solids);
  // Those that can stay are put down first, so that nothing is pushed onto one of them.
  const crowded = solids.filter((body) => {
    const isFree = space.isFree(body);
    if (isFree) space.take(body);
    return !isFree;
  });
  const poses = new Map<Part, Pose>();
  for (const body of crowded) {
    const spot = space.nearestFree(body, GAP);
    space.take({ ...spot, radius: body.radius });
    poses.set(body.part, { ...spot, heading: body.part.value.heading });
  }
  return setPoses(view, poses);
}
