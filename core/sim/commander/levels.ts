import type { CommanderLevel } from '../../scenario/elements/objects';
import { takeCover } from './tactics/cover';
import { fallBack } from './tactics/fall-back';
import { flank } from './tactics/flank';
import { focus } from './tactics/focus';
import { advanceInLine, holdLine } from './tactics/line';
import { keepRange } from './tactics/range';
import { recharge } from './tactics/recharge';
import { screen } from './tactics/screen';
import type { Tactic } from './tactics/tactic';

export interface Level {
  /** Seconds between two plans. */
  interval: number;
  /** In the order in which they are asked. */
  tactics: readonly Tactic[];
}

/** Levels differ in nothing else. All see the same, and their ships are the same. */
export const LEVELS: Record<CommanderLevel, Level | undefined> = {
  none: undefined,
  novice: { interval: 3, tactics: [advanceInLine, focus] },
  veteran: { interval: 2, tactics: [recharge, screen, advanceInLine, keepRange] },
  admiral: {
    interval: 1,
    tactics: [takeCover, recharge, fallBack, screen, flank, holdLine, advanceInLine, keepRange],
  },
};
