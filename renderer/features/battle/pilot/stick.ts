import { clamp, rotateAbout, type Point } from '../../../../core/math/vector';
import type { CommandOf } from '../../../../core/sim/commands';
import type { ControlId } from '../../../services/controls/controls';
import { isTilted } from '../../../services/controls/gamepad';

export interface Grip {
  isHeld: (control: ControlId) => boolean;
  /** The gamepad's left stick, in the table's axes. */
  move: Point;
  /** Where the player looks, in metres from the ship's centre. */
  look: Point;
  /** Whether the nose follows the look. It does not while the turning keys have the helm. */
  steersByLook: boolean;
}

const CENTRE = { x: 0, y: 0 };

/** Coarse values change less often, and each change is kept for the replay. */
function quantized(value: number, steps: number): number {
  return Math.round(value * steps) / steps + 0;
}

export function axisOf(isHeld: Grip['isHeld'], less: ControlId, more: ControlId): number {
  return Number(isHeld(more)) - Number(isHeld(less));
}

/** What the player's hands ask of a ship with some heading. */
export function stickOf({ isHeld, move, look, steersByLook }: Grip, heading: number): CommandOf<'stick'> {
  const push = rotateAbout(move, CENTRE, -heading);
  return {
    type: 'stick',
    thrust: quantized(clamp(axisOf(isHeld, 'reverse', 'thrust') + push.x, -1, 1), 20),
    strafe: quantized(clamp(axisOf(isHeld, 'strafe-left', 'strafe-right') + push.y, -1, 1), 20),
    turn: axisOf(isHeld, 'steer-left', 'steer-right'),
    brake: isHeld('brake'),
    face: steersByLook && isTilted(look) ? quantized(Math.atan2(look.y, look.x), 200) : undefined,
    aimX: quantized(look.x, 0.5),
    aimY: quantized(look.y, 0.5),
    guns: isHeld('guns'),
    missiles: isHeld('missiles'),
  };
}
