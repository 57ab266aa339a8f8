import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ModeId } from '../../../../core/scenario/elements/prompts';
import type { View } from '../../../canvas/camera';
import type { TablePointer } from '../../../canvas/navigation';
import type { BattleView } from '../../../services/battle/view/battle-view';
import type { IntentAt } from './fleet/intents';

/** Where in the HUD a panel stands: in a column at the side, or at an end of the middle one. */
export type PanelPlace = 'left' | 'right' | 'top' | 'bottom';

/** One way to take part in a battle. Each is listed in `modes.ts`. */
export interface Mode {
  id: ModeId;
  label: string;
  icon: LucideIcon;
  /** One sentence, for its button on the mode bar. */
  purpose: string;
  isAvailable(battleView: BattleView): boolean;
  /** Most battles have no use for it, so it is on the mode bar only where it is available. */
  isRare?: boolean;
  /** Follows the player's seat in the frame, which a seek or the loss of a ship changes too. */
  isCurrent(battleView: BattleView): boolean;
  /** Asks the simulation for its seat. */
  enter(battleView: BattleView): void;
  /** Escape. Returns whether there was something to put down. If not, the player goes back to watching. */
  backOut?(): boolean;
  pointer: TablePointer;
  /** What a right click would do, which sets the cursor and the words beside it. */
  intentAt?: IntentAt;
  /** Paints over the battle. */
  paint?(context: CanvasRenderingContext2D, view: View, battleView: BattleView): void;
  /** Runs after the battle has moved on and before it is painted, paused or not. Seconds are real time. */
  everyFrame?(seconds: number, battleView: BattleView): void;
  /** They render on the beat, and are mounted for as long as the mode is current. */
  panels?: Partial<Record<PanelPlace, (props: { battleView: BattleView }) => ReactNode>>;
  /** The mode moves the camera itself, so the camera does not follow the fight. */
  ownsCamera?: boolean;
  /** The turret under the pointer is not explained. */
  hidesTurrets?: boolean;
}
