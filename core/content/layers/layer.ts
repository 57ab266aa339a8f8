import { error, type Reporter } from '../../xml/diagnostic';
import { attributeOf, attributeOrSelf, textOf, type XmlElement } from '../../xml/tree';
import type { ElementSchema } from '../fields/declare';
import { ignoredOn } from '../fields/ignore';
import { adviseOnName } from '../fields/nearest';
import { accept, checkNoText, checkSpelling, eachAttribute, eachChild, lacks } from '../fields/read';
import { specOf, type ElementSpec } from '../fields/spec';
import type { Value } from '../fields/values';
import { readValueOrChange, type RelativeValue } from './change';
import { attributesWithControls, type Controls } from './controls';

/**
 * What one element of a definition or a patch says, typed but not yet merged or resolved. It depends
 * on its own file alone and is plain data, so it is read once, on any thread.
 */
export interface Layer {
  tag: string;
  /** Its offset in the file's text. */
  at: number;
  /** By their keys in TypeScript. */
  values: Record<string, Value | RelativeValue>;
  children?: Layer[];
  /** In here, `unset` holds keys. */
  controls?: Controls;
  ignore?: string[];
  /** The keys that could not be read. Their errors are reported, so nothing more is said about them. */
  unreadableFields?: string[];
}

function markUnreadable(layer: Layer, keys: string[]): void {
  if (keys.length > 0) layer.unreadableFields = [...(layer.unreadableFields ?? []), ...keys];
}

function keysToUnset(spec: ElementSpec, names: string[], element: XmlElement, reading: Reporter): string[] {
  const known = [...spec.attributes.keys()].filter((name) => name !== 'id');
  return names.flatMap((name) => {
    const at = attributeOrSelf(element, 'unset');
    if (!known.includes(name)) {
      const message = `<${spec.name}> has no attribute "${name}" to unset`;
      reading.report(error('unknown-attribute', at, message, adviseOnName(name, known)));
    } else if (attributeOf(element, name)) {
      reading.report(error('repeated', at, `${name} is both set and unset`, 'remove one'));
    }
    return spec.attributes.get(name)?.key ?? [];
  });
}

/** `around` is what the elements around it silence. */
export function readLayer(
  schema: ElementSchema,
  element: XmlElement,
  reading: Reporter,
  isDefinition: boolean,
  around?: string[],
): Layer {
  const spec = specOf(schema);
  const writable = attributesWithControls(spec, isDefinition);
  const layer: Layer = { tag: spec.name, at: element.offset ?? 0, values: {} };
  const ignore = ignoredOn(element, around);
  if (ignore) layer.ignore = ignore;
  checkSpelling(element, reading);
  if (spec.content) layer.values[spec.content.key] = textOf(element);
  else checkNoText(element, reading);

  const meant = eachAttribute(writable, element, reading, (attribute, at) => {
    const value = accept(readValueOrChange(at.value, attribute.type), attribute, at, reading);
    if (value === undefined) markUnreadable(layer, [attribute.key]);
    else if (spec.attributes.has(attribute.name)) layer.values[attribute.key] = value;
    else if (attribute.key !== 'unset') layer.controls = { ...layer.controls, [attribute.key]: value };
    else
      layer.controls = {
        ...layer.controls,
        unset: keysToUnset(spec, [value].flat().map(String), element, reading),
      };
  });
  markUnreadable(
    layer,
    meant.map((name) => writable.get(name)?.key ?? name),
  );
  // The rest of what is required may be inherited, so it is looked for after merging.
  if (!layer.values.id && spec.attributes.get('id')?.required && !layer.unreadableFields?.includes('id')) {
    reading.report({ ...lacks(spec.name, 'id'), at: element });
    markUnreadable(layer, ['id']);
  }

  if (element.children.length === 0) return layer;
  const children: Layer[] = (layer.children = []);
  const seen = new Set<string>();
  const misspelt = eachChild(spec, element, reading, (childSchema, _, childElement) => {
    const child = readLayer(childSchema, childElement, reading, false, ignore);
    const id = identityOf(child, childSchema);
    if (id && seen.has(`${child.tag} ${id}`)) {
      const message = `there is already a ${child.tag} "${id}" here`;
      reading.report(
        error('duplicate-id', attributeOrSelf(childElement, 'id'), message, 'give this one another id'),
      );
      markUnreadable(child, ['id']);
    }
    seen.add(`${child.tag} ${id}`);
    children.push(child);
  });
  markUnreadable(layer, misspelt);
  return layer;
}

/** The id by which a child merges. Nothing when its kind has none, or when the id could not be read. */
export function identityOf({ values, unreadableFields }: Layer, schema: ElementSchema): string | undefined {
  if (unreadableFields?.includes('id')) return undefined;
  return (values.id ?? specOf(schema).attributes.get('id')?.fallback) as string | undefined;
}
