import { boxOf } from '../../../../core/math/circle-index';
import { distance, type Circle, type Point } from '../../../../core/math/vector';
import type { Body } from '../../../../core/scenario/bodies';
import type { Pose } from '../../../../core/scenario/editing/edits';
import { isSolidBody, type Scene } from '../scene';

/** A body that is not on the table yet. */
export interface Ghost extends Pose, Circle {
  type: Body['type'];
  faction?: string;
}

export function ghostOf({ part: { value }, type, radius }: Body, move: (pose: Pose) => Pose): Ghost {
  const { x, y, heading } = value;
  return {
    ...move({ x, y, heading }),
    type,
    radius,
    faction: value.tag === 'unit' ? value.faction : undefined,
  };
}

export function bodiesUnder({ near, bodies }: Scene, circle: Circle): Body[] {
  return near(boxOf(circle))
    .map((index) => bodies[index])
    .filter((body) => distance(body, circle) < body.radius + circle.radius);
}

export function isBlocked(scene: Scene, ghost: Ghost): boolean {
  return isSolidBody(ghost) && bodiesUnder(scene, ghost).some(isSolidBody);
}

/** The least shift down the table, in steps from `first`, at which some ghosts land on nothing. */
export function shiftToClear(scene: Scene, ghosts: readonly Ghost[], first = 0): Point {
  const step = Math.ceil(ghosts.reduce((most, { radius }) => Math.max(most, radius), 10) * 2.5);
  const isBlockedAt = (y: number): boolean =>
    ghosts.some((ghost) => isBlocked(scene, { ...ghost, y: ghost.y + y }));
  let y = first;
  while (isBlockedAt(y)) y += step;
  return { x: 0, y };
}
