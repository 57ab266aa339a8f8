import type { Catalog } from '../../core/content/catalog';
import type { Scenery } from '../../core/content/definitions/scenery';
import type { UnitType } from '../../core/content/definitions/ship';
import { radians } from '../../core/math/trig';
import type { Pose } from '../../core/scenario/editing/edits';
import { hullIn } from './hulls';
import type { Painter } from './painter';

/** Paints anything that can be placed, standing still. The heading is in degrees, as in a scenario. */
export function paintType(
  painter: Painter,
  catalog: Catalog,
  type: UnitType | Scenery,
  color: string,
  { x, y, heading }: Pose,
): void {
  if (type.tag === 'scenery') painter.scenery(type, x, y, radians(heading));
  else painter.unit(hullIn(catalog, type), color, x, y, radians(heading));
}
