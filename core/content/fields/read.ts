import { error, warning, type Finding } from '../../xml/diagnostic';
import { textOf, type XmlAttribute, type XmlElement, type XmlNode } from '../../xml/tree';
import type { ElementSchema, LinkTarget, Space, Tagged } from './declare';
import { suggestName } from './nearest';
import { specOf, tagOf, type AttributeSpec, type ElementSpec } from './spec';
import { BadValue, isCaseless, readValue, type Value } from './values';

/** What the reader needs from its caller. */
export interface Reading {
  report(finding: Finding): void;
  /** Returns the key of the definition that a name stands for, and reports the name if there is none. */
  refer(space: Space, name: string, at: XmlAttribute): string;
  /** Hears of each link, to be checked once everything that it could point at is known. */
  link?(target: LinkTarget, id: string, at: XmlAttribute): void;
  /** Reads a child in place of `readElement`, for callers that keep or cache the results. */
  child?(schema: ElementSchema, element: XmlElement): Tagged;
}

type Fields = Record<string, unknown>;

/** Names that are the modder's own, or that tie a file to its XSD. They are kept and never checked. */
export function isForeign(name: string): boolean {
  return name.startsWith('x-') || name.startsWith('xmlns') || name.startsWith('xsi:');
}

export function checkSpelling(node: XmlNode, reading: Pick<Reading, 'report'>): void {
  if (node.spelling === node.name) return;
  const finding = warning(
    'wrong-case',
    node,
    `"${node.spelling}" is not in lower case`,
    `write "${node.name}"`,
  );
  reading.report({ ...finding, atName: true });
}

function readAttribute(spec: AttributeSpec, at: XmlAttribute, reading: Reading): Value | undefined {
  const { type } = spec;
  const value = readValue(at.value, type);
  if (value instanceof BadValue) {
    reading.report(error(value.code, at, `${spec.name}: ${value.message}`, value.suggestion));
    return undefined;
  }
  if (isCaseless(type) && at.value !== at.value.toLowerCase()) {
    const written = at.value.trim();
    reading.report(
      warning('wrong-case', at, `"${written}" is not in lower case`, `write "${written.toLowerCase()}"`),
    );
  }
  if (type.kind === 'reference') {
    if (!type.list) return reading.refer(type.space, value as string, at);
    return (value as string[]).map((name) => reading.refer(type.space, name, at));
  }
  if (type.kind === 'link') for (const id of [value].flat()) reading.link?.(type.target, id as string, at);
  return value;
}

function readAttributes(spec: ElementSpec, element: XmlElement, fields: Fields, reading: Reading): void {
  const seen: string[] = [];
  let misspelt = false;
  for (const at of element.attributes) {
    const attribute = spec.attributes.get(at.name);
    if (!attribute) {
      if (isForeign(at.name)) continue;
      const suggestion = suggestName(at.name, spec.attributes.keys(), 'remove it, or start its name with x-');
      const message = `<${spec.name}> has no attribute "${at.spelling}"`;
      reading.report({ ...error('unknown-attribute', at, message, suggestion), atName: true });
      misspelt = true;
    } else if (seen.includes(at.name)) {
      reading.report({ ...error('repeated', at, `${at.name} is given twice`, 'remove one'), atName: true });
    } else {
      seen.push(at.name);
      checkSpelling(at, reading);
      fields[attribute.key] = readAttribute(attribute, at, reading) ?? fields[attribute.key];
    }
  }
  // An unknown attribute is most often the missing one, misspelt, and one cause gets one message.
  if (misspelt) return;
  for (const { name, required } of spec.attributes.values()) {
    if (!required || seen.includes(name)) continue;
    reading.report(
      error('missing', element, `<${spec.name}> needs the attribute ${name}`, `add ${name}="..."`),
    );
  }
}

export function unknownElement(parent: string, child: XmlElement, names: Iterable<string>): Finding {
  const suggestion = suggestName(child.name, names, 'remove it, or start its name with x-');
  return error('unknown-element', child, `<${child.spelling}> does not belong in <${parent}>`, suggestion);
}

export function checkNoText(element: XmlElement, reading: Pick<Reading, 'report'>): void {
  const stray = textOf(element);
  if (!stray) return;
  const message = `<${element.name}> holds the text "${stray.slice(0, 40)}", which means nothing there`;
  reading.report(error('stray-text', element, message, 'put it in an attribute or a <!-- comment -->'));
}

function readChildren(spec: ElementSpec, element: XmlElement, fields: Fields, reading: Reading): void {
  for (const slot of spec.slots) fields[slot.key] = slot.count === 'one' ? undefined : [];
  let misspelt = false;
  for (const child of element.children) {
    const known = spec.children.get(child.name);
    if (!known) {
      if (isForeign(child.name)) continue;
      const finding = unknownElement(spec.name, child, spec.children.keys());
      if (spec.attributes.has(child.name))
        finding.suggestion = `write it as an attribute: ${child.name}="..."`;
      reading.report(finding);
      misspelt = true;
      continue;
    }
    const { key, count } = known.slot;
    const value = reading.child?.(known.schema, child) ?? readElement(known.schema, child, reading);
    if (count !== 'one') (fields[key] as Tagged[]).push(value);
    else if (!fields[key]) fields[key] = value;
    else
      reading.report(
        error('repeated', child, `<${spec.name}> can have only one <${child.name}>`, 'merge them'),
      );
  }
  for (const { key, count, schemas } of spec.slots) {
    const needed =
      count === 'one' ? specOf(schemas[0]).slots.some((slot) => slot.count === 'some') : count === 'some';
    const absent = count === 'one' ? !fields[key] : (fields[key] as Tagged[]).length === 0;
    if (absent && count === 'one') fields[key] = defaultsOf(schemas[0]);
    if (!absent || !needed || misspelt) continue;
    const names = schemas.map((schema) => `<${tagOf(schema)}>`).join(' or ');
    reading.report(error('missing', element, `<${spec.name}> is incomplete`, `add ${names} inside it`));
  }
}

const blanks = new Map<ElementSchema, Fields>();

/** The value of an element with nothing written on it. What is required stands empty. */
export function defaultsOf<Value extends Tagged>(schema: ElementSchema<Value>): Value {
  let blank = blanks.get(schema);
  if (!blank) {
    const { name, attributes, slots } = specOf(schema);
    const empty = ({ type }: AttributeSpec): Value[] | string | number =>
      type.kind === 'number' ? type.min : 'list' in type && type.list ? [] : '';
    blank = Object.fromEntries<unknown>([
      ['tag', name],
      ...[...attributes.values()].map(
        (each) => [each.key, each.required ? empty(each) : each.fallback] as const,
      ),
      ...slots.map((slot) => [slot.key, slot.count === 'one' ? defaultsOf(slot.schemas[0]) : []] as const),
    ]);
    blanks.set(schema, blank);
  }
  return { ...blank } as unknown as Value;
}

/**
 * Reads an element as its declaration says. It always returns a whole value: where the XML is wrong,
 * it reports an error and leaves the default, so the caller must not play a value that had errors.
 */
export function readElement<Value extends Tagged>(
  schema: ElementSchema<Value>,
  element: XmlElement,
  reading: Reading,
): Value {
  const spec = specOf(schema);
  const value = defaultsOf(schema);
  checkSpelling(element, reading);
  checkNoText(element, reading);
  readAttributes(spec, element, value as unknown as Fields, reading);
  readChildren(spec, element, value as unknown as Fields, reading);
  return value;
}
