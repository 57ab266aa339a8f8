import type { Point } from '../../../../core/math/vector';
import type { Order } from '../../../../core/scenario/elements/orders';
import { changeElements, newElement, withValues } from '../../../../core/xml/edit';
import { childrenNamed, type XmlElement } from '../../../../core/xml/tree';
import { INK } from '../../../canvas/colors';
import type { Hand } from '../../../canvas/navigation';
import { queuesOf } from '../edits/order-edits';
import type { Scene } from '../scene';
import { isUnit, movablePieces } from '../selection';
import { snappedPoint } from '../table/snapping';
import { patrolSelection, pointValues } from '../edits/standing-orders';
import { edit, sceneNow, useEditor, type EditorState } from '../store';
import { takeTool, useTools } from '../tools';
import { isAt, type Gesture, type Preview } from './gesture';

/** A point of the selection's routes, or the middle of a leg. Ships that share a route share its handles. */
interface RouteHandle extends Point {
  /** Dragging the middle of a leg adds a point there. */
  isMiddle: boolean;
  neighbours: Point[];
  /** For each order's key, the point that it is, or that it comes after. */
  points: Map<number, XmlElement>;
}

const MOST_RESHAPED = 60;

function findHandles({ view }: Scene): RouteHandle[] {
  const handles = new Map<string, RouteHandle>();
  const add = ({ x, y }: Point, isMiddle: boolean, neighbours: Point[]): RouteHandle['points'] => {
    const name = [x, y, isMiddle].join();
    const handle: RouteHandle = handles.get(name) ?? { x, y, isMiddle, neighbours, points: new Map() };
    handles.set(name, handle);
    return handle.points;
  };
  const units = movablePieces()
    .filter(isUnit)
    .filter(({ part }) => part.value.orders.length > 0);
  for (const unit of units.length <= MOST_RESHAPED ? units : []) {
    for (const { element, value } of queuesOf(view, [unit.part])[0].orders.map(({ order }) => order)) {
      const order = value as Order;
      if (order.tag === 'move') add(order, false, [unit]).set(element.key, element);
      if (order.tag !== 'patrol') continue;
      childrenNamed(element, 'point').forEach((child, index) => {
        const [before, at, after] = [-1, 0, 1].map(
          (step) => order.points.at((index + step) % order.points.length) as Point,
        );
        add(at, false, [before, after]).set(element.key, child);
        add({ x: (at.x + after.x) / 2, y: (at.y + after.y) / 2 }, true, [at, after]).set(element.key, child);
      });
    }
  }
  return [...handles.values()].sort((a, b) => Number(a.isMiddle) - Number(b.isMiddle));
}

let known: { state: EditorState; handles: RouteHandle[] } | undefined;

export function routeHandles(): RouteHandle[] {
  const state = useEditor.getState();
  if (known?.state !== state) known = { state, handles: findHandles(sceneNow()) };
  return known.handles;
}

export function legsTo(to: Point, ends: readonly Point[]): Preview {
  return {
    arrows: ends.map((end) => ({
      from: { ...end, radius: 0 },
      to: { ...to, radius: 0 },
      color: INK.selection,
    })),
  };
}

/** A drag on a handle moves or adds a point, and a click with Alt removes one while two are left. */
export function reshaping({ isMiddle, neighbours, points }: RouteHandle): Gesture {
  const change = (replace: (point: XmlElement, order: XmlElement) => XmlElement[]): void =>
    edit(
      changeElements(sceneNow().view.document, (order) => {
        const point = points.get(order.key);
        if (!point) return order;
        if (point.key === order.key) return replace(order, order)[0];
        const parts = replace(point, order);
        return parts.length === 1 && parts[0] === point
          ? order
          : { ...order, children: order.children.flatMap((child) => (child === point ? parts : child)) };
      }),
    );
  return {
    preview: (hand) => legsTo(snappedPoint(hand, hand.zoom), neighbours),
    finish(hand, dragged) {
      const values = pointValues(snappedPoint(hand, hand.zoom));
      if (dragged && isMiddle)
        change((point) => [
          point,
          { ...newElement('point', values), lead: /(\r?\n)?[ \t]*$/.exec(point.lead)?.[0] ?? '' },
        ]);
      else if (dragged) change((point) => [withValues(point, values)]);
      else if (hand.alt && !isMiddle) change((point, order) => (order.children.length > 2 ? [] : [point]));
    },
  };
}

/** Gives the drawn route to the selected ships, once it has two points. */
export function finishRoute(): void {
  const { route } = useTools.getState();
  if (route.length < 2) return;
  patrolSelection(route);
  takeTool('select');
}

/** A click adds a point to the route, a drag adds a leg, and a click on either end finishes it. */
export function routing(start: Hand): Gesture {
  const { route } = useTools.getState();
  const [first, at] = [snappedPoint(start, start.zoom), (hand: Hand): Point => snappedPoint(hand, hand.zoom)];
  const isAtEnd = [route.at(0), route.at(-1)].some((end) => isAt({ ...start, ...first }, end));
  return {
    preview: (hand) => legsTo(at(hand), [first]),
    finish(hand, dragged) {
      if (isAtEnd && !dragged) finishRoute();
      else
        useTools.setState({ route: [...route, ...(isAtEnd ? [] : [first]), ...(dragged ? [at(hand)] : [])] });
    },
  };
}
