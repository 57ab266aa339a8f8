import { Flag } from 'lucide-react';
import { BY_COMMANDER } from '../../../../../core/sim/commander/columns';
import { Painter } from '../../../../canvas/painter';
import { paintGroups } from '../../../../services/battle/paint/commanders';
import { groupsWith } from '../../../../services/battle/view/commanders';
import { paintOrdersOf } from '../../../../services/battle/paint/plans';
import { CommandPanel } from './command-panel';
import { commandSeat, takeCommand } from './command-seat';
import { paintIntents } from './intents';
import type { Mode } from '../mode';
import { MOST_TRACKED, orderAt } from './orders';
import { orderOrOffer } from './ship-menu';
import { paintSelection, selecting } from '../selecting/selecting';
import { selectRows, selected, SHIPS } from '../selecting/selection';
import { inBattle } from '../store';
import { useBattle } from '../../../../services/battle/shown';

export const commandMode: Mode = {
  id: 'command',
  label: 'Command',
  icon: Flag,
  purpose: 'Select your ships and give them orders',
  ...commandSeat(SHIPS),
  enter(battleView) {
    const { inspected } = useBattle.getState();
    if (inspected !== undefined && SHIPS.obeys(battleView, inspected)) selectRows(SHIPS, [inspected]);
    takeCommand(battleView, SHIPS);
  },
  pointer: { ...selecting(SHIPS), rightClick: inBattle(orderOrOffer) },
  intentAt: orderAt,
  paint(context, view, battleView) {
    const painter = new Painter(context, view);
    const { inspected } = useBattle.getState();
    // The battle itself paints the inspected unit's orders. One ship's labels stand for all.
    const ships = selected(battleView, SHIPS);
    const ordered = ships.filter((unit) => battleView.units.ordersFrom[unit] !== BY_COMMANDER);
    for (const [index, unit] of ordered.slice(0, MOST_TRACKED).entries())
      if (unit !== inspected) paintOrdersOf(painter, battleView, unit, index === 0);
    // The debugger paints every plan.
    if (!battleView.seesAll) paintGroups(painter, battleView, groupsWith(battleView, ships));
    paintSelection(painter, battleView, SHIPS, 4);
    paintIntents(painter, battleView, orderAt);
  },
  panels: { bottom: CommandPanel },
};
