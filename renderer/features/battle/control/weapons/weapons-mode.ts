import { Target } from 'lucide-react';
import { Painter } from '../../../../canvas/painter';
import { paintBatteries } from './batteries';
import { commandSeat, takeCommand } from '../fleet/command-seat';
import { focusAt, focusByPointer } from './fire-control';
import { paintIntents } from '../fleet/intents';
import type { Mode } from '../mode';
import { paintSelection, selecting } from '../selecting/selecting';
import { obeying, selectRows, selected, SHIPS, TURRETS } from '../selecting/selection';
import { inBattle } from '../store';
import { mountRowsOf } from './turrets';
import { WeaponsPanel } from './weapons-panel';
import { useBattle } from '../../../../services/battle/shown';

export const weaponsMode: Mode = {
  id: 'weapons',
  label: 'Weapons',
  icon: Target,
  purpose: 'Select single turrets, focus their fire and change their roles',
  ...commandSeat(TURRETS),
  enter(battleView) {
    const { inspected = -1 } = useBattle.getState();
    const ships = obeying(battleView, SHIPS, [...selected(battleView, SHIPS), inspected]);
    const aboard = new Set(ships.flatMap((unit) => mountRowsOf(battleView, unit)));
    // Turrets that were picked out on these ships before are still the ones that are meant.
    if (aboard.size > 0 && !selected(battleView, TURRETS).some((mount) => aboard.has(mount)))
      selectRows(TURRETS, [...aboard]);
    takeCommand(battleView, TURRETS);
  },
  pointer: { ...selecting(TURRETS), rightClick: inBattle(focusByPointer) },
  intentAt: focusAt,
  paint(context, view, battleView) {
    const painter = new Painter(context, view);
    paintBatteries(painter, battleView);
    paintSelection(painter, battleView, TURRETS, 1);
    paintIntents(painter, battleView, focusAt);
  },
  panels: { bottom: WeaponsPanel },
};
