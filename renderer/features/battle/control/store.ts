import { create } from 'zustand';
import type { Point } from '../../../../core/math/vector';
import type { KeptRange } from '../../../../core/sim/player/kept-range';
import { toTable } from '../../../canvas/camera';
import type { Hand } from '../../../canvas/navigation';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { battleCamera, battleStore, useBattle } from '../../../services/battle/shown';

/** Ships, turrets or people, by their rows in the battle's tables. Some may since have been lost. */
export interface Selection {
  ships: readonly number[];
  turrets: readonly number[];
  people: readonly number[];
}

interface ControlState extends Selection {
  /** Three modes share the command seat, and this tells them apart. */
  handling: keyof Selection;
  /** The ship whose people are being directed. */
  aboard?: number;
  /** The control groups, by their digits. */
  groups: Partial<Record<string, { kind: keyof Selection; members: readonly number[] }>>;
  /** The range that attacks are ordered from. Without it, crews choose their own. */
  keptRange?: KeptRange;
  /** Where the drag of a selection box began. */
  corner?: Point;
}

export const useControl = battleStore<ControlState>({
  handling: 'ships',
  ships: [],
  turrets: [],
  people: [],
  groups: {},
});

/** The pointer over the table. It is kept as a pixel, because the camera moves under it. */
export const useHover = create<{ pixel?: Point; shift: boolean; alt: boolean }>(() => ({
  shift: false,
  alt: false,
}));

export function handNow(): Hand | undefined {
  const { pixel, shift, alt } = useHover.getState();
  const view = battleCamera.getState();
  return pixel && { ...toTable(view, pixel), zoom: view.zoom, shift, alt };
}

/** Turns a function of the battle on the screen into one that a key or the pointer can call. */
export function inBattle<Rest extends unknown[], Result>(
  act: (battleView: BattleView, ...rest: Rest) => Result,
): (...rest: Rest) => Result | undefined {
  return (...rest) => {
    const { battleView } = useBattle.getState();
    return battleView && act(battleView, ...rest);
  };
}
