import { type Battle, isActive } from '../battle';
import { startsSecond, TICKS_PER_SECOND } from '../clock';
import { reloadFromHold } from './ammunition';
import { castOff } from './docking';
import { dropErrands } from './errands';
import { takeInitiative } from './initiative';
import { reviewPickups } from './pickups';
import { eachUnitIn } from './state';

/** Runs before captains follow their orders, which is where cargo crosses. */
export function keepTrade(battle: Battle): void {
  const { trade, tick } = battle.state;
  if (!trade.inUse) return;
  dropErrands(battle);
  castOff(battle);
  reviewPickups(battle);
  if (!startsSecond(tick)) return;
  for (const [unit] of eachUnitIn(trade.holds)) if (isActive(battle, unit)) reloadFromHold(battle, unit);
  // In the first second no captain has looked for enemies yet, so all would seem idle.
  if (tick > TICKS_PER_SECOND) takeInitiative(battle);
}
