import { length, type Point } from '../../../core/math/vector';

/** All connected gamepads as one, in the standard layout. */
export interface Pad {
  move: Point;
  aim: Point;
  /** Such as `Pad7`. */
  pressed: string[];
}

/** A stick at rest is seldom at zero. */
const DEAD_ZONE = 0.2;

/** The deflection past the dead zone, which keeps its direction and is at most 1 long. */
function tilt(x = 0, y = 0): Point {
  const far = length(x, y);
  if (far <= DEAD_ZONE) return { x: 0, y: 0 };
  const scale = (Math.min(1, far) - DEAD_ZONE) / (1 - DEAD_ZONE) / far;
  return { x: x * scale, y: y * scale };
}

export function isTilted({ x, y }: Point): boolean {
  return x !== 0 || y !== 0;
}

/** Wheels, pedals and the like are left out, since their axes rest at full deflection. */
export function padOf(gamepads: readonly (Pick<Gamepad, 'mapping' | 'axes' | 'buttons'> | null)[]): Pad {
  const pads = gamepads.flatMap((pad) => (pad?.mapping === 'standard' ? pad : []));
  const stick = (axis: number): Point =>
    pads.map(({ axes }) => tilt(axes[axis], axes[axis + 1])).find(isTilted) ?? { x: 0, y: 0 };
  return {
    move: stick(0),
    aim: stick(2),
    pressed: pads.flatMap(({ buttons }) =>
      buttons.flatMap(({ pressed }, number) => (pressed ? `Pad${number}` : [])),
    ),
  };
}
