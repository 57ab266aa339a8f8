import * as z from 'zod';
import { typeOfField, type ChildrenType, type ElementSchema, type Space, type ValueType } from './declare';

export interface AttributeSpec {
  /** As in XML, such as `turn-rate`. */
  name: string;
  /** As in TypeScript, such as `turnRate`. */
  key: string;
  help: string;
  type: ValueType;
  required: boolean;
  fallback: unknown;
}

export interface ChildSpec {
  key: string;
  count: ChildrenType['count'];
  schemas: readonly ElementSchema[];
}

/** An element's declaration, laid out for the code that reads, prints or edits it. */
export interface ElementSpec {
  name: string;
  help: string;
  attributes: Map<string, AttributeSpec>;
  /** The same attributes, by their keys in TypeScript. */
  byKey: Map<string, AttributeSpec>;
  /** The field that holds the element's text, if it has one. It is in `byKey`, but is no attribute. */
  content?: AttributeSpec;
  required: AttributeSpec[];
  references: { key: string; space: Space; orFit?: true }[];
  slots: ChildSpec[];
  /** By element name: its declaration and the slot that it goes into. */
  children: Map<string, { schema: ElementSchema; slot: ChildSpec }>;
}

export function tagOf(schema: ElementSchema): string {
  return (schema.shape.tag as z.ZodLiteral<string>).value;
}

function buildSpec(schema: ElementSchema): ElementSpec {
  const help = schema.description ?? '';
  const spec: ElementSpec = {
    name: tagOf(schema),
    help,
    attributes: new Map(),
    byKey: new Map(),
    required: [],
    references: [],
    slots: [],
    children: new Map(),
  };
  for (const [key, field] of Object.entries(schema.shape) as [string, z.ZodType][]) {
    const optional = field instanceof z.ZodDefault || field instanceof z.ZodOptional;
    const type = typeOfField(optional ? field.unwrap() : field);
    if (type?.kind === 'children') {
      const slot = { key, count: type.count, schemas: type.schemas() };
      spec.slots.push(slot);
      for (const child of slot.schemas) spec.children.set(tagOf(child), { schema: child, slot });
    } else if (type && 'isContent' in type) {
      spec.content = {
        name: 'text',
        key,
        help: field.description ?? '',
        type,
        required: false,
        fallback: '',
      };
      spec.byKey.set(key, spec.content);
    } else if (type) {
      const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
      const fallback = optional ? field.parse(undefined) : undefined;
      spec.attributes.set(name, {
        name,
        key,
        help: field.description ?? '',
        type,
        required: !optional,
        fallback,
      });
    }
  }
  for (const each of spec.attributes.values()) spec.byKey.set(each.key, each);
  spec.references = [...spec.attributes.values()].flatMap(({ key, type }) =>
    type.kind === 'reference' ? { key, space: type.space, orFit: type.orFit } : [],
  );
  spec.required = [...spec.attributes.values()].filter(({ required }) => required);
  return spec;
}

const specs = new Map<ElementSchema, ElementSpec>();

export function specOf(schema: ElementSchema): ElementSpec {
  let spec = specs.get(schema);
  if (!spec) specs.set(schema, (spec = buildSpec(schema)));
  return spec;
}

/** What an element is, and what its text is if it has one. */
export function helpOf({ help, content }: ElementSpec): string {
  return content ? `${help} Its text: ${content.help[0].toLowerCase()}${content.help.slice(1)}` : help;
}

/** An attribute's default as it would be written, or nothing when it has none. */
export function defaultText({ fallback }: AttributeSpec): string {
  return ([fallback ?? []].flat() as (string | number | boolean)[]).join(' ');
}

/** Every element that can occur in or below some roots, each once, parents first. */
export function specsBelow(roots: readonly ElementSchema[]): ElementSpec[] {
  const found = new Set(roots.map(specOf));
  for (const spec of found) for (const { schema } of spec.children.values()) found.add(specOf(schema));
  return [...found];
}
