import { useState, type ReactNode } from 'react';
import type { UnitType } from '../../core/content/definitions/ship';
import type { ElementSchema } from '../../core/content/fields/declare';
import { specOf } from '../../core/content/fields/spec';
import { setValues } from '../../core/scenario/document';
import type { Unit } from '../../core/scenario/objects';
import type { Part } from '../../core/scenario/view';
import { newElement, withValues } from '../../core/xml/edit';
import { attributeOf, childrenNamed } from '../../core/xml/tree';
import { optionsFor } from './attribute-edits';
import { appendChild, removeChild } from './child-edits';
import { Field } from './field';
import type { Scene } from './scene';
import { edit } from './store';

interface UnitProps {
  scene: Scene;
  unit: Part<Unit>;
}

/** The fields of a child that the unit may not have yet. It is written with its first value, and goes with its last. */
function ChildFields({
  scene: { view },
  unit,
  tag,
  id,
}: UnitProps & { tag: string; id?: string }): ReactNode {
  const { document } = view;
  const { attributes } = specOf(specOf(unit.schema).children.get(tag)?.schema as ElementSchema);
  const child = childrenNamed(unit.element, tag).findLast(
    (each) => attributeOf(each, 'id')?.value.trim().toLowerCase() === id,
  );
  const set = (name: string, text: string | undefined): undefined => {
    const values = { [name]: text };
    const changed = withValues(child ?? newElement(tag, { id }), values);
    const isEmpty = changed.attributes.every((attribute) => attribute.name === 'id');
    if (!child) edit(isEmpty ? document : appendChild(document, unit.element.key, changed));
    else if (isEmpty) edit(removeChild(document, unit.element.key, child.key));
    else edit(setValues(document, new Map([[child.key, values]])));
  };
  return [...attributes.values()]
    .filter(({ name }) => name !== 'id')
    .map((spec) => (
      <Field
        key={`${unit.element.key} ${spec.name}`}
        spec={spec}
        text={(child && attributeOf(child, spec.name)?.value) ?? ''}
        options={optionsFor(view, unit, spec)}
        onChange={(text) => set(spec.name, text)}
      />
    ));
}

/** Its contents are made only while it is open, since each mount lists every unit as a target. */
function Folded({
  title,
  isSet,
  children,
}: {
  title: string;
  isSet: boolean;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details
      className="subform"
      aria-label={title}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {title} {isSet && <span className="badge">set</span>}
      </summary>
      {open && children}
    </details>
  );
}

/** A unit's own skills, and the role and target of each of its mounts. */
export function CrewForm({ scene, unit, type }: UnitProps & { type: UnitType }): ReactNode {
  const has = (tag: string): boolean => childrenNamed(unit.element, tag).length > 0;
  return (
    <>
      <Folded title="Skills" isSet={has('skills')}>
        <p className="faint">From 0 to 1. An empty one is its type's.</p>
        <ChildFields scene={scene} unit={unit} tag="skills" />
      </Folded>
      {type.mounts.length > 0 && (
        <Folded title="Mounts" isSet={has('mount')}>
          {type.mounts.map(({ id }) => (
            <div key={id} className="order" role="group" aria-label={`Mount ${id}`}>
              <strong>{id}</strong>
              <ChildFields scene={scene} unit={unit} tag="mount" id={id} />
            </div>
          ))}
        </Folded>
      )}
    </>
  );
}
