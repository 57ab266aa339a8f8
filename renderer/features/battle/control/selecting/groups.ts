import type { BattleView } from '../../../../services/battle/view/battle-view';
import { takeCommand } from '../fleet/command-seat';
import { lookAtSelection, obeying, selectRows, selected } from './selection';
import { useControl } from '../store';
import { SELECTABLES } from './selectables';

/** Gives the selection a digit. With nothing selected, the digit is freed. */
export function setControlGroup(battleView: BattleView, digit: string): void {
  const { handling: kind, groups } = useControl.getState();
  const members = selected(battleView, SELECTABLES[kind]);
  useControl.setState({ groups: { ...groups, [digit]: { kind, members } } });
}

/** Those of a group that are left. */
export function membersOf(battleView: BattleView, digit: string): number[] {
  const group = useControl.getState().groups[digit];
  return group ? obeying(battleView, SELECTABLES[group.kind], group.members) : [];
}

/** Selects a group, in the mode that it was made in. If it is the selection already, the camera goes to it. */
export function recallGroup(battleView: BattleView, digit: string, adds: boolean): void {
  const { groups, handling } = useControl.getState();
  const members = membersOf(battleView, digit);
  const group = groups[digit];
  if (!group || members.length === 0) return;
  const kind = SELECTABLES[group.kind];
  const before = selected(battleView, kind);
  if (handling === kind.key && String(before) === String(members))
    return lookAtSelection(battleView, kind, 'centre');
  selectRows(kind, adds ? [...before, ...members] : members);
  takeCommand(battleView, kind);
}
