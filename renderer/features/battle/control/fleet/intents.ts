import type { Point } from '../../../../../core/math/vector';
import { INK } from '../../../../canvas/colors';
import type { Hand } from '../../../../canvas/navigation';
import type { Pen } from '../../../../canvas/pen';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { handNow } from '../store';
import { battleStore } from '../../../../services/battle/shown';

/** What a right click would do. */
export type Intent = { text: string } & (
  | { tag: 'move' | 'release'; at: Point }
  | { tag: 'attack' | 'capture' | 'guard' | 'focus' | 'dock' | 'collect'; target: number }
);

const COLORS: Record<Intent['tag'], string> = {
  move: INK.accent,
  release: INK.faint,
  attack: INK.error,
  focus: INK.error,
  capture: INK.gold,
  guard: INK.good,
  dock: INK.gold,
  collect: INK.gold,
};

const PULSE_MILLISECONDS = 550;
const PULSE_PIXELS = 26;

const lastOrder = battleStore<{ pulse?: { intent: Intent; began: number } }>({});

/** Marks the place of an order that has just been given. It runs on real time, so it shows while paused. */
export function acknowledge(intent: Intent): void {
  lastOrder.setState({ pulse: { intent, began: performance.now() } });
}

function ringAround(pen: Pen, battleView: BattleView, intent: Intent, pad: number): void {
  if (
    'target' in intent &&
    (intent.target >= battleView.frame.units.count || battleView.hidden.has(intent.target))
  )
    return;
  const { x, y, radius } =
    'target' in intent ? battleView.circleOf(intent.target) : { ...intent.at, radius: 0 };
  pen.ring(x, y, radius, COLORS[intent.tag], { pad, width: 2 });
}

export type IntentAt = (battleView: BattleView, hand: Hand) => Intent | undefined;

/** Rings the unit that a right click would mean, and closes a ring on the last order. */
export function paintIntents(pen: Pen, battleView: BattleView, intentAt: IntentAt): void {
  const hand = handNow();
  const intent = hand && intentAt(battleView, hand);
  if (intent && 'target' in intent) ringAround(pen, battleView, intent, 6);
  const { pulse } = lastOrder.getState();
  const left = pulse ? 1 - (performance.now() - pulse.began) / PULSE_MILLISECONDS : 0;
  if (!pulse || left <= 0) return;
  pen.context.globalAlpha = Math.min(1, 2 * left);
  for (const share of [1, 0.4]) ringAround(pen, battleView, pulse.intent, share * PULSE_PIXELS * left ** 2);
  pen.context.globalAlpha = 1;
}
