import type { Point } from '../../../../core/math/vector';
import type { UnitBody } from '../../../../core/scenario/bodies';
import { nameUnit, poseValues } from '../../../../core/scenario/editing/edits';
import { areAllies } from '../../../../core/scenario/factions';
import { takeOut } from '../../../../core/scenario/editing/nesting';
import { changeElements, newElement, withValues, type Values } from '../../../../core/xml/edit';
import { attributeOf, childrenNamed, type XmlDocument, type XmlElement } from '../../../../core/xml/tree';
import { appendChild, changeUnits } from './child-edits';
import type { Scene } from '../scene';
import { selectedUnits } from '../selection';
import { edit, sceneNow } from '../store';

/** The links and routes that are drawn on the table. */

export type LinkKind = 'target' | 'guard' | 'base';

/** What a drag from one unit to another means, if anything. */
export function linkBetween({ factions }: Scene, from: UnitBody, to: UnitBody): LinkKind | undefined {
  const [ours, theirs] = [from, to].map(({ part }) => factions.find(({ id }) => id === part.value.faction));
  if (from.part === to.part || !ours || !theirs) return undefined;
  if (!areAllies(ours, theirs)) return 'target';
  if (from.type?.tag === 'ship') return 'guard';
  return from.type?.tag === 'station' && to.type?.tag === 'base' && ours === theirs ? 'base' : undefined;
}

export function pointValues(point: Point): Values {
  return poseValues({}, { ...point, heading: 0 });
}

function isEndless(order: XmlElement): boolean {
  return (
    ['guard', 'patrol'].includes(order.name) || (order.name === 'hold' && !attributeOf(order, 'seconds'))
  );
}

/** Nothing that is queued behind an endless order would start, so the new order takes the place of those. */
function withStandingOrder(
  alone: XmlDocument,
  order: XmlElement,
  points: readonly Point[] = [],
): XmlDocument {
  const existing = childrenNamed(alone.root, 'orders').at(-1);
  const queue = existing ?? newElement('orders');
  const cleared = existing
    ? changeElements(alone, (element) => (isEndless(element) ? null : element))
    : appendChild(alone, alone.root.key, queue);
  return points.reduce(
    (routed, point) => appendChild(routed, order.key, newElement('point', pointValues(point))),
    appendChild(cleared, queue.key, order),
  );
}

export function linkUnits(units: readonly UnitBody[], to: UnitBody): void {
  const scene = sceneNow();
  const linked = units.filter((unit) => linkBetween(scene, unit, to));
  if (linked.length === 0) return;
  const { document: named, id } = nameUnit(scene.view, to.part);
  edit(
    changeUnits(named, linked, (alone, unit) => {
      const kind = linkBetween(scene, unit, to) as LinkKind;
      return kind === 'guard'
        ? withStandingOrder(alone, newElement('guard', { target: id }))
        : { ...alone, root: withValues(alone.root, { [kind]: id }) };
    }),
  );
}

export function selectedShips(): UnitBody[] {
  return selectedUnits().filter(({ type }) => type?.tag === 'ship');
}

export function patrolSelection(points: readonly Point[]): void {
  const { document } = sceneNow().view;
  edit(
    changeUnits(document, selectedShips(), (alone) => withStandingOrder(alone, newElement('patrol'), points)),
  );
}

export function clearOrders(): void {
  edit(
    changeUnits(sceneNow().view.document, selectedUnits(), (alone) =>
      takeOut(
        { ...alone, root: withValues(alone.root, { target: undefined, base: undefined }) },
        new Set(childrenNamed(alone.root, 'orders').map(({ key }) => key)),
      ),
    ),
  );
}
