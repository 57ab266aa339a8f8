import type { Showing } from '../../battle-view';
import { takeCommand } from '../fleet/command-seat';
import { lookAtSelection, obeying, select, selected } from './selection';
import { useControl } from '../store';
import { SELECTABLES } from './selectables';

/** Gives the selection a digit. With nothing selected, the digit is freed. */
export function setGroup(showing: Showing, digit: string): void {
  const { handling: kind, groups } = useControl.getState();
  const members = selected(showing, SELECTABLES[kind]);
  useControl.setState({ groups: { ...groups, [digit]: { kind, members } } });
}

/** Those of a group that are left. */
export function membersOf(showing: Showing, digit: string): number[] {
  const group = useControl.getState().groups[digit];
  return group ? obeying(showing, SELECTABLES[group.kind], group.members) : [];
}

/** Selects a group, in the mode that it was made in. If it is the selection already, the camera goes to it. */
export function recallGroup(showing: Showing, digit: string, adds: boolean): void {
  const { groups, handling } = useControl.getState();
  const members = membersOf(showing, digit);
  const group = groups[digit];
  if (!group || members.length === 0) return;
  const kind = SELECTABLES[group.kind];
  const before = selected(showing, kind);
  if (handling === kind.key && String(before) === String(members))
    return lookAtSelection(showing, kind, 'centre');
  select(kind, adds ? [...before, ...members] : members);
  takeCommand(showing, kind);
}
