import type { BattleView } from '../../../../services/battle/view/battle-view';
import type { Mode } from '../mode';
import { dropBox } from '../selecting/selecting';
import { selectRows, selected, type Selectable } from '../selecting/selection';
import { inBattle, useControl } from '../store';
import { give } from '../../../../services/battle/shown';

/** Switches to handling ships, turrets or people. Between these, the simulation need not hear of it. */
export function takeCommand(battleView: BattleView, { key }: Selectable): void {
  useControl.setState({ handling: key, corner: undefined });
  if (battleView.frame.player.seat !== 'command') give({ type: 'seat', seat: 'command' });
}

/** What the modes of the command seat have in common. */
export function commandSeat(kind: Selectable): Pick<Mode, 'isAvailable' | 'isCurrent' | 'backOut'> {
  const putDown = inBattle((battleView) => {
    if (useControl.getState().corner) dropBox();
    else if (selected(battleView, kind).length > 0) selectRows(kind, []);
    else return false;
    return true;
  });
  return {
    isAvailable: ({ rules }) => rules.player >= 0,
    isCurrent: ({ frame }) => frame.player.seat === 'command' && useControl.getState().handling === kind.key,
    backOut: () => putDown() ?? false,
  };
}
