import { ArrowDown, ArrowUp, Plus, X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { specOf } from '../../../../core/content/fields/spec';
import type { Unit } from '../../../../core/scenario/elements/objects';
import type { Part } from '../../../../core/scenario/view';
import type { XmlDocument } from '../../../../core/xml/tree';
import { IconButton } from '../../../ui/icon-button';
import { shared } from '../edits/attribute-edits';
import { changeUnits, swap } from '../edits/child-edits';
import { Form } from './form';
import {
  addOrder,
  addPoint,
  changeOrder,
  ORDER_KINDS,
  queuesOf,
  removePart,
  type Queue,
} from '../edits/order-edits';
import type { Scene } from '../scene';
import { edit } from '../store';

interface QueuesProps {
  scene: Scene;
  /** They all have the same kinds of order, in the same places. */
  queues: Queue[];
}

/** Gives what makes the same change to every unit. */
function forAll(
  { scene, queues }: QueuesProps,
  change: (alone: XmlDocument, queue: Queue) => XmlDocument,
): () => XmlDocument {
  return () => changeUnits(scene.view.document, queues, change);
}

const KIND_OPTIONS = [...ORDER_KINDS].map(([kind, { schema }]) => (
  <option key={kind} value={kind} title={specOf(schema).help}>
    {kind}
  </option>
));

/** A button that makes an edit. Without one, it is disabled. */
function EditButton({
  make,
  ...face
}: {
  label: string;
  icon: LucideIcon;
  make?: () => XmlDocument;
}): ReactNode {
  return <IconButton {...face} disabled={!make} onClick={() => make && edit(make())} />;
}

function Route({ index, ...props }: QueuesProps & { index: number }): ReactNode {
  const { scene, queues } = props;
  const { points } = queues[0].orders[index];
  const add = forAll(props, (alone, { orders }) => addPoint(alone, queues[0].part, orders[index].order));
  return (
    <>
      {points.map((point, place) => (
        <div key={point.element.key} className="point" role="group" aria-label={`Point ${place + 1}`}>
          <Form scene={scene} parts={queues.map(({ orders }) => orders[index].points[place])} />
          <EditButton
            label="Remove the point"
            icon={X}
            make={
              points.length > 1
                ? forAll(props, (alone, { orders }) => removePart(alone, orders[index].points[place]))
                : undefined
            }
          />
        </div>
      ))}
      <button className="quiet" onClick={() => edit(add())}>
        <Plus /> Add a point
      </button>
    </>
  );
}

function Orders(props: QueuesProps): ReactNode {
  const { scene, queues } = props;
  const [lead] = queues;
  const swapping = (index: number, other: number): (() => XmlDocument) | undefined =>
    other in lead.orders
      ? forAll(props, (alone, { orders }) =>
          swap(alone, orders[index].order.element, orders[other].order.element),
        )
      : undefined;
  if (lead.orders.length === 0) return <p className="faint">With none, the crew decides.</p>;
  return lead.orders.map(({ order }, index) => (
    <div key={order.element.key} className="order" role="group" aria-label={`Order ${index + 1}`}>
      <header title={specOf(order.schema).help}>
        <span className="faint">{index + 1}</span>
        <select
          aria-label="Kind"
          value={order.element.name}
          onChange={({ target }) => edit(changeOrder(scene, queues, index, target.value))}
        >
          {KIND_OPTIONS}
        </select>
        <EditButton label="Earlier" icon={ArrowUp} make={swapping(index, index - 1)} />
        <EditButton label="Later" icon={ArrowDown} make={swapping(index, index + 1)} />
        <EditButton
          label="Remove the order"
          icon={X}
          make={forAll(props, (alone, { orders }) => removePart(alone, orders[index].order))}
        />
      </header>
      <Form scene={scene} parts={queues.map(({ orders }) => orders[index].order)} />
      {order.element.name === 'patrol' && <Route {...props} index={index} />}
    </div>
  ));
}

/** Some units' queues of orders. The kinds, and each one's fields, come from their declarations. */
export function OrdersForm({ scene, units }: { scene: Scene; units: Part<Unit>[] }): ReactNode {
  const queues = queuesOf(scene.view, units);
  const shape = shared(queues, ({ orders }) =>
    orders.reduce((text, { order, points }) => `${text} ${order.element.name} ${points.length}`, ''),
  );
  return (
    <section className="subform" aria-label="Orders">
      <h3>Orders</h3>
      {shape === undefined ? (
        <p className="faint">Mixed. A new one goes to the end of each queue.</p>
      ) : (
        <Orders scene={scene} queues={queues} />
      )}
      <select
        aria-label="Add an order"
        value=""
        onChange={({ target }) => edit(addOrder(scene, queues, target.value))}
      >
        <option value="" disabled>
          Add an order…
        </option>
        {KIND_OPTIONS}
      </select>
    </section>
  );
}
