import { cos, radians, sin, TURN } from '../../math/trig';
import { rotateAbout, type Point } from '../../math/vector';
import type { Pose } from './edits';

/** Each gives the place of ship `i` of `count`, in steps of the spacing, with +x ahead. The first ship leads. */
const SHAPES = {
  line: (i: number): Point => ({ x: 0, y: Math.ceil(i / 2) * (i % 2 ? -1 : 1) }),
  wedge: (i: number): Point => ({ x: -Math.ceil(i / 2) * 0.8, y: Math.ceil(i / 2) * (i % 2 ? -0.8 : 0.8) }),
  column: (i: number): Point => ({ x: -i, y: 0 }),
  box(i: number, count: number): Point {
    const abreast = Math.ceil(Math.sqrt(count));
    return { x: -Math.floor(i / abreast), y: (i % abreast) - (abreast - 1) / 2 };
  },
  ring(i: number, count: number): Point {
    const radius = count < 2 ? 0 : 0.5 / sin(Math.PI / count);
    return { x: cos((i * TURN) / count) * radius, y: sin((i * TURN) / count) * radius };
  },
};

export type Formation = keyof typeof SHAPES;
export const FORMATIONS = Object.keys(SHAPES) as Formation[];

/** The distance between neighbours at which ships of some radius neither touch nor give way to each other. */
export function spacingFor(radius: number): number {
  return Math.ceil(radius * 2.4 + 40);
}

/** Where the ships of a formation stand. No two are nearer than `spacing`. */
export function formationPoses(shape: Formation, count: number, spacing: number, at: Pose): Pose[] {
  return Array.from({ length: count }, (_, i) => {
    const { x, y } = SHAPES[shape](i, count);
    return {
      ...rotateAbout({ x: at.x + x * spacing, y: at.y + y * spacing }, at, radians(at.heading)),
      heading: at.heading,
    };
  });
}
