import { ArrowDown, ArrowUp, Plus, X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { specOf } from '../../core/content/fields/spec';
import type { Unit } from '../../core/scenario/objects';
import type { Part } from '../../core/scenario/view';
import type { XmlDocument } from '../../core/xml/tree';
import { swap } from './child-edits';
import { Form } from './form';
import { addOrder, addPoint, changeOrder, ORDER_KINDS, ordersOf, partsIn, removePart } from './order-edits';
import type { Scene } from './scene';
import { edit } from './store';

interface UnitProps {
  scene: Scene;
  unit: Part<Unit>;
}

const KIND_OPTIONS = [...ORDER_KINDS].map(([kind, { schema }]) => (
  <option key={kind} value={kind} title={specOf(schema).help}>
    {kind}
  </option>
));

/** A button that makes an edit. Without one, it is disabled. */
function EditButton({
  label,
  icon: Icon,
  make,
}: {
  label: string;
  icon: LucideIcon;
  make?: () => XmlDocument;
}): ReactNode {
  return (
    <button
      className="icon"
      aria-label={label}
      title={label}
      disabled={!make}
      onClick={() => make && edit(make())}
    >
      <Icon />
    </button>
  );
}

function Route({ scene, unit, order }: UnitProps & { order: Part }): ReactNode {
  const { document } = scene.view;
  const points = partsIn(scene.view, order);
  return (
    <>
      {points.map((point, index) => (
        <div key={point.element.key} className="point" role="group" aria-label={`Point ${index + 1}`}>
          <Form scene={scene} parts={[point]} />
          <EditButton
            label="Remove the point"
            icon={X}
            make={points.length > 1 ? () => removePart(document, point) : undefined}
          />
        </div>
      ))}
      <button className="quiet" onClick={() => edit(addPoint(document, unit, order))}>
        <Plus /> Add a point
      </button>
    </>
  );
}

/** A unit's queue of orders. The kinds, and each one's fields, come from their declarations. */
export function OrdersForm({ scene, unit }: UnitProps): ReactNode {
  const { document } = scene.view;
  const queue = ordersOf(scene.view, unit);
  const swapping = (index: number, other: number): (() => XmlDocument) | undefined =>
    other in queue ? () => swap(document, queue[index].element, queue[other].element) : undefined;
  return (
    <section className="subform" aria-label="Orders">
      <h3>Orders</h3>
      {queue.length === 0 && <p className="faint">With none, its crew decides.</p>}
      {queue.map((order, index) => (
        <div key={order.element.key} className="order" role="group" aria-label={`Order ${index + 1}`}>
          <header title={specOf(order.schema).help}>
            <span className="faint">{index + 1}</span>
            <select
              aria-label="Kind"
              value={order.element.name}
              onChange={({ target }) => edit(changeOrder(scene, unit, order, target.value))}
            >
              {KIND_OPTIONS}
            </select>
            <EditButton label="Earlier" icon={ArrowUp} make={swapping(index, index - 1)} />
            <EditButton label="Later" icon={ArrowDown} make={swapping(index, index + 1)} />
            <EditButton label="Remove the order" icon={X} make={() => removePart(document, order)} />
          </header>
          <Form scene={scene} parts={[order]} />
          {order.element.name === 'patrol' && <Route scene={scene} unit={unit} order={order} />}
        </div>
      ))}
      <select
        aria-label="Add an order"
        value=""
        onChange={({ target }) => edit(addOrder(scene, unit, target.value))}
      >
        <option value="" disabled>
          Add an order…
        </option>
        {KIND_OPTIONS}
      </select>
    </section>
  );
}
