import { DERELICT, DESTROYED, DISABLED, IN_SPACE, SURRENDERED } from '../../../../core/sim/state';
import { INK, shadesOf } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import type { BattleView } from '../view/battle-view';
import type { BattlePainter } from './battle-painter';
import { GHOST_ALPHA } from './cloaks';

/** A hull's radius in pixels from which its wreck shows. */
const WRECK_PIXELS = 5;
const MOST_WRECKS = 300;

/** A disabled hull dims, a derelict loses its colours, and one that has surrendered pales. */
function paintOf(battleView: BattleView, unit: number): string {
  const color = battleView.colorOf(unit);
  const status = battleView.frame.units.status[unit];
  if (status === DISABLED) return shadesOf(color).dim;
  return status === DERELICT ? INK.derelict : status === SURRENDERED ? shadesOf(color).pale : color;
}

/** A cloaked ship is see-through. In a crowd it is only dark, since icons and dots are painted all at once. */
export function paintUnits(painter: BattlePainter, battleView: BattleView, inView: readonly number[]): void {
  const { units, mounts } = battleView.frame;
  for (const unit of inView) {
    const hull = battleView.hullOf(unit);
    const { x, y, heading } = battleView.poseOf(unit);
    const bearing = { mounts, firstMount: units.firstMount[unit] };
    const color = paintOf(battleView, unit);
    if (!units.cloaked[unit]) painter.unit(hull, color, x, y, heading, bearing);
    else if (painter.isBusy) painter.unit(hull, shadesOf(color).body, x, y, heading, bearing);
    else {
      painter.context.globalAlpha = GHOST_ALPHA;
      painter.unit(hull, color, x, y, heading, bearing);
      painter.context.globalAlpha = 1;
    }
  }
  painter.finish();
}

export function paintWrecks(painter: Painter, battleView: BattleView): void {
  const { count, status, location, x, y, heading } = battleView.frame.units;
  for (let unit = 0, painted = 0; unit < count && painted < MOST_WRECKS; unit++) {
    if (status[unit] !== DESTROYED || location[unit] !== IN_SPACE) continue;
    const hull = battleView.hullOf(unit);
    if (hull.radius * painter.view.zoom < WRECK_PIXELS || !painter.sees(x[unit], y[unit], hull.extent * 2))
      continue;
    painter.wreck(hull, { x: x[unit], y: y[unit], heading: heading[unit] });
    painted++;
  }
}
