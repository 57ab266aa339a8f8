import type { Circle } from '../../../../core/math/vector';
import { memoize } from '../../../../core/memoize';
import type { Unit } from '../../../../core/scenario/elements/objects';
import { INK } from '../../../canvas/colors';
import type { Painter } from '../../../canvas/painter';
import { paintArrow, paintOrders } from '../../../canvas/routes';
import type { Scene } from '../scene';

export const LINK_COLORS = { target: INK.error, guard: INK.good, base: INK.gold };

const bodiesById = memoize(
  ({ bodies }: Scene) =>
    new Map(bodies.map((body) => [body.part.value.tag === 'unit' ? body.part.value.id : undefined, body])),
);

export function hasPlans({ orders, target, base, mounts }: Unit): boolean {
  return orders.length > 0 || (target ?? base) !== undefined || mounts.length > 0;
}

/** Paints a unit's orders, its base, and the targets of the unit and of its mounts. */
export function paintOrdersAndTargets(
  painter: Painter,
  scene: Scene,
  unit: Unit,
  start: Circle,
  labelled: boolean,
): void {
  const locate = (id: string): Circle | undefined => bodiesById(scene).get(id);
  for (const id of new Set([unit, ...unit.mounts].map(({ target }) => target))) {
    const target = id && locate(id);
    if (target) paintArrow(painter, start, target, LINK_COLORS.target);
  }
  const base = unit.base && locate(unit.base);
  if (base) paintArrow(painter, start, base, LINK_COLORS.base);
  paintOrders(painter, { start, orders: unit.orders.flatMap(({ queue }) => queue), locate, labelled });
}
