import type { Point } from '../../../../core/math/vector';
import { INK } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';

export interface VisualEffect {
  /** Where it is now. It may ride on a ship. */
  at: () => Point & { heading?: number };
  /** Where it comes from, if it reaches across from there. */
  from?: () => Point;
  radius: number;
  color: string;
  /** The way that it faces. */
  angle?: number;
  text?: string;
  /** How far it spreads to either side of that way, in radians. */
  spread?: number;
  /** How many parts it has. */
  count?: number;
  /** The units that it would give away. It is not painted while one of them is hidden. */
  units?: readonly number[];
  /** Makes each one look a little different. */
  twist: number;
}

/** Paints an effect at an age from 0 to 1. It starts out faded by its age. */
export type Paint = (
  painter: Painter,
  place: ReturnType<VisualEffect['at']>,
  effect: VisualEffect,
  age: number,
) => void;

export function eased(age: number): number {
  return 1 - (1 - age) ** 3;
}

export function paintSplinters(
  painter: Painter,
  { x, y }: Point,
  count: number,
  far: number,
  age: number,
  twist: number,
): void {
  const tail = 0.45 + age * 0.5;
  for (let splinter = 0; splinter < count; splinter++) {
    const reach = far * (1 - ((splinter * 7) % 5) * 0.13);
    const [tipX, tipY] = [Math.cos(twist + splinter * 2.4) * reach, Math.sin(twist + splinter * 2.4) * reach];
    painter.line(x + tipX * tail, y + tipY * tail, x + tipX, y + tipY, INK.flame);
  }
}
