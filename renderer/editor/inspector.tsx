import type { ReactNode } from 'react';
import type { Catalog } from '../../core/content/catalog';
import { displayName } from '../../core/content/definitions/common';
import { classOf, type UnitType } from '../../core/content/definitions/ship';
import { specOf } from '../../core/content/fields/spec';
import { scenario } from '../../core/scenario/scenario';
import type { Part } from '../../core/scenario/view';
import { INK } from '../canvas/colors';
import { hullIn } from '../canvas/hulls';
import { Thumbnail } from '../canvas/thumbnail';
import { CommandButton } from '../ui/command-button';
import { optionsFor, setAttribute, sharedText } from './attribute-edits';
import { Definition } from './definition';
import { Field } from './field';
import type { Scene } from './scene';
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

/** A form for parts of one kind, made from that kind's declaration. */
function Form({ scene: { view, colors }, parts }: { scene: Scene; parts: Part[] }): ReactNode {
  const [first] = parts;
  const keys = new Set(parts.map(({ element }) => element.key));
  const attributes = [...specOf(first.schema).attributes.values()].filter(
    ({ name }) => name !== 'format' && (name !== 'id' || parts.length === 1),
  );
  return attributes.map((spec) => (
    <Field
      key={`${first.element.key} ${parts.length} ${spec.name}`}
      spec={spec}
      text={sharedText(parts, spec)}
      options={optionsFor(view, first, spec)}
      inherited={'id' in first.value ? colors.get(String(first.value.id)) : undefined}
      onChange={(text) => setAttribute(keys, spec, text)}
    />
  ));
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
        {body?.part.value.tag === 'unit' && body.type && body.type.tag !== 'scenery' && (
          <TypeCard
            catalog={view.catalog}
            type={body.type}
            color={colors.get(body.part.value.faction) ?? INK.unknown}
          />
        )}
        {alike ? (
          <Form scene={scene} parts={parts} />
        ) : (
          <p className="empty">Select objects of one kind to edit them together.</p>
        )}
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
