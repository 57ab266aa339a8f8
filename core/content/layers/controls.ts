import type { z } from 'zod';
import { element, flag, reference, words } from '../fields/declare';
import { specOf, type AttributeSpec, type ElementSpec } from '../fields/spec';

const unset = words.optional().describe('Attributes to put back to their defaults.');

export const definitionControls = element('definition', 'Every definition may have these.', {
  // The space is the definition's own. Any will do for reading the name.
  extends: reference('ship').optional().describe('A definition of its kind to inherit from.'),
  abstract: flag.optional().describe('Marks a template, which can only be extended. It is not inherited.'),
  replaces: flag.optional().describe('Takes the place of the definition with this id in a required mod.'),
  unset,
});

export const childControls = element('child', 'Every element inside a definition may have these.', {
  remove: flag.optional().describe('Deletes this child from what is inherited or patched.'),
  unset,
});

/** The attributes that steer merging and are no part of the merged definition. */
export type Controls = Omit<z.infer<typeof definitionControls>, 'tag'> &
  Omit<z.infer<typeof childControls>, 'tag'>;

const writable = new Map<ElementSpec, Map<string, AttributeSpec>>();

/** What may be written on an element of a definition: its own attributes, then the controls. */
export function attributesWithControls(spec: ElementSpec, isDefinition: boolean): Map<string, AttributeSpec> {
  let attributes = writable.get(spec);
  if (!attributes) {
    const controls = specOf(isDefinition ? definitionControls : childControls);
    writable.set(spec, (attributes = new Map([...spec.attributes, ...controls.attributes])));
    // A patch or a replacement may name its target as `mod:id`.
    const id = attributes.get('id');
    if (id && isDefinition)
      attributes.set('id', { ...id, type: { kind: 'reference', space: 'ship', list: false } });
  }
  return attributes;
}
