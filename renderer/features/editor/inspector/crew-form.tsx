import type { ReactNode } from 'react';
import type { UnitType } from '../../../../core/content/definitions/ship';
import type { ElementSchema } from '../../../../core/content/fields/declare';
import { specOf } from '../../../../core/content/fields/spec';
import { sectionsOf } from '../../../../core/content/geometry';
import { SWAP_ATTRIBUTES } from '../../../../core/scenario/editing/swaps';
import type { Unit } from '../../../../core/scenario/elements/objects';
import type { Part } from '../../../../core/scenario/view';
import { attributeOf, childrenNamed, type XmlElement } from '../../../../core/xml/tree';
import { optionsFor, shared } from '../edits/attribute-edits';
import { fillSlots, type Slot } from '../edits/child-edits';
import { AttributeField } from '../../../ui/attribute-field';
import { Folded } from './folded';
import type { Scene } from '../scene';
import { edit } from '../store';
import { designKeyOf, resolveUnit } from '../../../../core/scenario/resolve-unit';

interface UnitsProps {
  scene: Scene;
  units: Part<Unit>[];
}

function idIn(element: XmlElement, name: string): string | undefined {
  return attributeOf(element, name)?.value.trim().toLowerCase();
}

function textIn(slot: Slot, unit: Part<Unit>, name: string): string {
  const texts = slot.within(unit).map((child) => attributeOf(child, name)?.value ?? '');
  return slot.addsUp && texts.length > 1
    ? String(texts.reduce((sum, text) => sum + Number(text), 0))
    : (texts.at(-1) ?? '');
}

function SlotFields({
  scene: { view },
  units,
  slot,
  label,
}: UnitsProps & { slot: Slot; label?: string }): ReactNode {
  const [first] = units;
  const { attributes } = specOf(specOf(first.schema).children.get(slot.tag)?.schema as ElementSchema);
  return [...attributes.values()]
    .filter(({ name }) => !(name in slot.identity) && !SWAP_ATTRIBUTES.includes(name))
    .map((spec) => (
      <AttributeField
        key={`${first.element.key} ${units.length} ${spec.name}`}
        label={label}
        // Emptying it removes the child, which the unit can do without.
        spec={{ ...spec, required: false }}
        text={shared(units, (unit) => textIn(slot, unit, spec.name))}
        options={optionsFor(view, first, spec)}
        onChange={(text) => void edit(fillSlots(view.document, units, slot, { [spec.name]: text }))}
      />
    ));
}

const SKILLS: Slot = {
  tag: 'skills',
  identity: {},
  within: ({ element }) => childrenNamed(element, 'skills'),
};

function mountSlot(id: string): Slot {
  return {
    tag: 'mount',
    identity: { id },
    within: ({ element }) => childrenNamed(element, 'mount').filter((each) => idIn(each, 'id') === id),
  };
}

/** Damage that names no section is on the first. */
function damageSlot(section: string, types: ReadonlyMap<string, UnitType>): Slot {
  return {
    tag: 'damage',
    identity: { section },
    addsUp: true,
    within: ({ element, value }) =>
      childrenNamed(element, 'damage').filter(
        (each) =>
          (idIn(each, 'section') ?? sectionsOf(types.get(designKeyOf(value)) as UnitType)[0].id) === section,
      ),
  };
}

/** The skills of some units, their starting damage and the orders for their mounts, as far as their types agree. */
export function CrewForm({ scene, units }: UnitsProps): ReactNode {
  const types = new Map<string, UnitType>();
  for (const { value } of units) {
    const type = types.get(designKeyOf(value)) ?? resolveUnit(scene.view.catalog, value);
    if (!type) return null;
    types.set(designKeyOf(value), type);
  }
  const common = (listOf: (type: UnitType) => readonly { id: string }[]): string[] =>
    [...types.values()]
      .map((type) => listOf(type).map(({ id }) => id))
      .reduce((ids, own) => ids.filter((id) => own.includes(id)));
  const [mounts, sections] = [common((type) => type.mounts), common(sectionsOf)];
  const has = (tag: string): boolean =>
    units.some(({ element }) => element.children.some(({ name }) => name === tag));
  return (
    <>
      <Folded title="Skills" isSet={has('skills')}>
        <p className="faint">From 0 to 1. An empty one is its type's.</p>
        <SlotFields scene={scene} units={units} slot={SKILLS} />
      </Folded>
      {sections.length > 0 && (
        <Folded title="Starting damage" isSet={has('damage')}>
          <p className="faint">Points lost by each section. Armor takes them first.</p>
          {sections.map((id) => (
            <SlotFields key={id} scene={scene} units={units} slot={damageSlot(id, types)} label={id} />
          ))}
        </Folded>
      )}
      {mounts.length > 0 && (
        <Folded
          title="Mounts"
          isSet={units.some(({ value }) => value.mounts.some(({ role, target }) => role ?? target))}
        >
          {mounts.map((id) => (
            <div key={id} className="order" role="group" aria-label={`Mount ${id}`}>
              <strong>{id}</strong>
              <SlotFields scene={scene} units={units} slot={mountSlot(id)} />
            </div>
          ))}
        </Folded>
      )}
    </>
  );
}
