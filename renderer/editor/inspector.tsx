import type { ReactNode } from 'react';
import type { Catalog } from '../../core/content/catalog';
import { displayName } from '../../core/content/definitions/common';
import { classOf, type UnitType } from '../../core/content/definitions/ship';
import type { Unit } from '../../core/scenario/objects';
import { scenario } from '../../core/scenario/scenario';
import type { Part } from '../../core/scenario/view';
import { INK } from '../canvas/colors';
import { hullIn } from '../canvas/hulls';
import { Thumbnail } from '../canvas/thumbnail';
import { CommandButton } from '../ui/command-button';
import { CrewForm } from './crew-form';
import { Definition } from './definition';
import { Form } from './form';
import { OrdersForm } from './orders-form';
import { useEditor, useScene } from './store';

function TypeCard({ catalog, type, color }: { catalog: Catalog; type: UnitType; color: string }): ReactNode {
  const { sections, speed, guns, longestRange } = hullIn(catalog, type);
  const strength = sections.reduce((sum, { health, armor }) => sum + health + armor, 0);
  return (
    <div className="type-card">
      <Thumbnail catalog={catalog} type={type} color={color} size={84} />
      <div className="two-lines">
        <strong>{displayName(type)}</strong>
        <span className="faint">
          {classOf(type)}
          {speed > 0 && `, ${speed} m/s`}
        </span>
        <span className="faint">{Math.round(strength)} health and armor</span>
        <span className="faint">
          {guns.length > 0
            ? `${guns.length} mount${guns.length > 1 ? 's' : ''}, to ${longestRange} m`
            : 'unarmed'}
        </span>
      </div>
    </div>
  );
}

/** Edits the selection, or the scenario itself when nothing is selected. */
export function Inspector(): ReactNode {
  const scene = useScene();
  const selection = useEditor((state) => state.selection);
  const { view, bodies, colors } = scene;
  const selected = view.parts.filter(({ element }) => selection.has(element.key));
  const parts: Part[] =
    selected.length > 0
      ? selected
      : [{ schema: scenario, element: view.document.root, value: view.scenario, links: [] }];
  const alike = parts.every(({ schema }) => schema === parts[0].schema);
  const kind = alike ? parts[0].element.name : 'object';
  const first = bodies.find(({ part }) => part === parts[0]);
  const body = parts.length === 1 ? first : undefined;
  const unit = body?.part.value.tag === 'unit' ? (body.part as Part<Unit>) : undefined;
  const type = body?.type?.tag === 'scenery' ? undefined : body?.type;
  const sharedType =
    alike &&
    first?.type &&
    parts.every(({ value }) => 'type' in value && value.type === first.part.value.type) &&
    first.part.value.type;
  return (
    <section className="panel grow" aria-label="Inspector">
      <h2>
        {parts.length > 1 ? `${parts.length} ${kind}s` : kind}
        {selected.length > 0 && <CommandButton id="delete" />}
      </h2>
      <div className="scroll form">
        {unit && type && (
          <TypeCard
            catalog={view.catalog}
            type={type}
            color={colors.get(unit.value.faction) ?? INK.unknown}
          />
        )}
        {alike ? (
          <Form scene={scene} parts={parts} />
        ) : (
          <p className="empty">Select objects of one kind to edit them together.</p>
        )}
        {unit && <OrdersForm scene={scene} unit={unit} />}
        {unit && type && <CrewForm scene={scene} unit={unit} type={type} />}
        {sharedType && (
          <Definition
            key={kind + sharedType}
            space={kind === 'prop' ? 'scenery' : 'ship'}
            type={sharedType}
          />
        )}
        {selected.length === 0 && <p className="empty">Select something on the table to edit it here.</p>}
      </div>
    </section>
  );
}
