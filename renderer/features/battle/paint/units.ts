import { DERELICT, DESTROYED, DISABLED, IN_SPACE, SURRENDERED } from '../../../../core/sim/state';
import { INK, shadesOf } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import type { Showing } from '../battle-view';

/** A hull's radius in pixels from which its wreck shows. */
const WRECK_PIXELS = 5;
const MOST_WRECKS = 300;

/** A disabled hull dims, a derelict loses its colours, and one that has surrendered pales. */
function paintOf(showing: Showing, unit: number): string {
  const color = showing.colorOf(unit);
  const status = showing.frame.units.status[unit];
  if (status === DISABLED) return shadesOf(color).dim;
  return status === DERELICT ? INK.derelict : status === SURRENDERED ? shadesOf(color).pale : color;
}

export function paintUnits(painter: Painter, showing: Showing, inView: readonly number[]): void {
  const { units, mounts } = showing.frame;
  for (const unit of inView) {
    const hull = showing.hullOf(unit);
    const { x, y, heading } = showing.poseOf(unit);
    const bearing = { mounts, firstMount: units.firstMount[unit] };
    painter.unit(hull, paintOf(showing, unit), x, y, heading, bearing);
  }
  painter.finish();
}

export function paintWrecks(painter: Painter, showing: Showing): void {
  const { count, status, location, x, y, heading } = showing.frame.units;
  for (let unit = 0, painted = 0; unit < count && painted < MOST_WRECKS; unit++) {
    if (status[unit] !== DESTROYED || location[unit] !== IN_SPACE) continue;
    const hull = showing.hullOf(unit);
    if (hull.radius * painter.view.zoom < WRECK_PIXELS || !painter.sees(x[unit], y[unit], hull.extent * 2))
      continue;
    painter.wreck(hull, { x: x[unit], y: y[unit], heading: heading[unit] });
    painted++;
  }
}
