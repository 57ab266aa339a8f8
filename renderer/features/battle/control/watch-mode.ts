import { Eye } from 'lucide-react';
import type { Hand } from '../../../canvas/navigation';
import { closeMarket } from '../market/store';
import type { Mode } from './mode';
import { unitAt } from './selecting/picking';
import { give, inspectUnit, useBattle } from '../../../services/battle/shown';

function inspectAt(hand: Hand): void {
  const { battleView } = useBattle.getState();
  const unit = battleView && unitAt(battleView, hand);
  // A press on empty space may start a pan, so it leaves the panel open.
  if (unit !== undefined) inspectUnit(unit);
}

export const watchMode: Mode = {
  id: 'watch',
  label: 'Watch',
  icon: Eye,
  purpose: 'Leave the battle to the crews',
  isAvailable: () => true,
  isCurrent: () => true,
  enter() {
    closeMarket();
    give({ type: 'seat', seat: 'none' });
  },
  pointer: { press: inspectAt, dragPans: true },
};
