import type { Reach } from '../../../../core/sim/logic/inspection';
import { INK } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import type { BattleView } from '../view/battle-view';

const MOST_RINGS = 500;

/** Lights up what the selected trigger or objective looks at and acts on. */
export function paintDebugged(painter: Painter, battleView: BattleView, reach: Reach | undefined): void {
  if (!reach) return;
  for (const { id, x, y, radius } of battleView.setup.scenario.regions) {
    if (!reach.regions.includes(id)) continue;
    painter.ring(x, y, radius, `${INK.gold}30`, { width: 8 });
    painter.ring(x, y, radius, INK.gold, { width: 1.5 });
    painter.label(battleView.names('region', id), x, y, radius, INK.gold);
  }
  for (const { x, y } of reach.arrivals.slice(0, MOST_RINGS))
    painter.ring(x, y, 0, INK.gold, { pad: 8, dash: 3 });
  let rings = 0;
  for (const unit of reach.units) {
    if (!battleView.isPresent(unit)) continue;
    const { x, y, radius } = battleView.circleOf(unit);
    if (painter.sees(x, y, radius) && rings++ < MOST_RINGS)
      painter.ring(x, y, radius, INK.gold, { pad: 6, width: 1.5 });
  }
}
