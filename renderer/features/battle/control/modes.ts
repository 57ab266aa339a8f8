import { pilotMode, turretMode } from '../pilot/modes';
import { commandMode } from './fleet/command-mode';
import type { Mode } from './mode';
import { watchMode } from './watch-mode';
import { weaponsMode } from './weapons/weapons-mode';
import { peopleMode } from './crew/people-mode';
import { useBattle } from '../../../services/battle/shown';

/** What the player can take in hand, in the order of the mode bar and of their keys. */
export const PLAYING_MODES: readonly Mode[] = [commandMode, weaponsMode, pilotMode, turretMode, peopleMode];

export function currentMode(): Mode {
  const { battleView } = useBattle.getState();
  return PLAYING_MODES.find((mode) => battleView && mode.isCurrent(battleView)) ?? watchMode;
}
