import { takingTurns } from '../../../../core/turns';

/** Saves and reloads take turns, so that neither takes a save of ours for another program's change. */
export const inDiskTurn = takingTurns();
