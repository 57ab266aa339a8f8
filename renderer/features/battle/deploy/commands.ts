import { RotateCcw, RotateCw, ScanSearch, Undo2 } from 'lucide-react';
import { boxAround } from '../../../../core/math/vector';
import { FORMATIONS } from '../../../../core/scenario/editing/formations';
import { playersZones } from '../../../../core/sim/player/deployment';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { isTyping, onScreen, type Command } from '../../../services/commands/command';
import { iconOf } from '../../../ui/formation-icons';
import { zoomAbovePanel } from '../control/selecting/selection';
import { inBattle, useControl } from '../control/store';
import { drawUpHeld, heldPlaces, isArranging, resetPlaces, turnHeld } from './arranging';

const TURN_DEGREES = 15;

/** For a command that needs at least some ships in hand. */
function holding(least: number): Pick<Command, 'enabled' | 'takesKeys' | 'stores'> {
  const applies = inBattle((battleView) => isArranging(battleView) && heldPlaces(battleView).length >= least);
  const enabled = (): boolean => applies() ?? false;
  return { enabled, takesKeys: () => enabled() && !isTyping(), stores: [useControl] };
}

function zoomToZone(battleView: BattleView): void {
  const box = boxAround(playersZones(battleView));
  if (box) zoomAbovePanel(box);
}

export const DEPLOY_COMMANDS = onScreen('battle', [
  {
    id: 'deploy-left',
    label: 'Deploying: turn left',
    icon: RotateCcw,
    keys: ['Q'],
    repeats: true,
    ...holding(1),
    run: () => turnHeld(-TURN_DEGREES),
  },
  {
    id: 'deploy-right',
    label: 'Deploying: turn right',
    icon: RotateCw,
    keys: ['E'],
    repeats: true,
    ...holding(1),
    run: () => turnHeld(TURN_DEGREES),
  },
  ...FORMATIONS.map((shape) => ({
    id: `deploy-${shape}` as const,
    label: `Deploying: form a ${shape}`,
    icon: iconOf(shape),
    ...holding(2),
    run: () => drawUpHeld(shape),
  })),
  {
    id: 'deploy-zoom',
    label: 'Deploying: zoom to the zone',
    icon: ScanSearch,
    ...holding(0),
    run: inBattle(zoomToZone),
  },
  {
    id: 'deploy-reset',
    label: 'Deploying: put all ships back',
    icon: Undo2,
    ...holding(0),
    run: resetPlaces,
  },
]);
