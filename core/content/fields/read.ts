import { oddCharacterIn } from '../../xml/characters';
import { error, warning, type Advice, type Finding, type Problem, type Reporter } from '../../xml/diagnostic';
import { attributeOf, textOf, type XmlAttribute, type XmlElement, type XmlNode } from '../../xml/tree';
import type { ElementSchema, LinkTarget, Space, Tagged } from './declare';
import { checkIgnored, IGNORE } from './ignore';
import { nearest, adviseOnName } from './nearest';
import { specOf, tagOf, type AttributeSpec, type ChildSpec, type ElementSpec } from './spec';
import { doubtfulDot } from './thousands';
import { BadValue, isCaseless, readValue, type Value } from './values';

/** What the reader needs from its caller. */
export interface Reading extends Reporter {
  /** Returns the key of the definition that a name stands for, and reports the name if there is none. */
  refer(space: Space, name: string, at: XmlAttribute): string;
  /** Hears of each link, to be checked once everything that it could point at is known. */
  link?(target: LinkTarget, id: string, at: XmlAttribute): void;
  /** Reads a child in place of `readElement`, for callers that keep or cache the results. */
  child?(schema: ElementSchema, element: XmlElement): Tagged;
}

export type Fields = Record<string, unknown>;

/** Names that are the modder's own, or that tie a file to its XSD. They are kept and never checked. */
export function isForeign(name: string): boolean {
  return name.startsWith('x-') || name.startsWith('xmlns') || name.startsWith('xsi:');
}

function suggestLowerCase(written: string): Advice {
  const meant = written.toLowerCase();
  return { suggestion: `write "${meant}"`, remedy: { kind: 'replace', meant } };
}

export function checkSpelling(node: XmlNode, reading: Reporter): void {
  if (node.spelling === node.name) return;
  const finding = warning(
    'wrong-case',
    node,
    `"${node.spelling}" is not in lower case`,
    suggestLowerCase(node.spelling),
  );
  reading.report({ ...finding, atName: true });
}

/** Passes a value on, or reports why it is none. */
export function accept<Read>(
  value: Read | BadValue,
  { name, type }: AttributeSpec,
  at: XmlAttribute,
  reading: Reporter,
): Read | undefined {
  if (value instanceof BadValue) {
    reading.report(error(value.code, at, `${name}: ${value.message}`, value.advice));
    return undefined;
  }
  const dot = doubtfulDot(at.value, type);
  if (dot) reading.report(warning('ambiguous-number', at, `${name}: ${dot.message}`, dot.suggestion));
  if (isCaseless(type) && at.value !== at.value.toLowerCase()) {
    const written = at.value.trim();
    reading.report(warning('wrong-case', at, `"${written}" is not in lower case`, suggestLowerCase(written)));
  }
  return value;
}

function readAttribute(spec: AttributeSpec, at: XmlAttribute, reading: Reading): Value | undefined {
  const { type } = spec;
  const value = accept(readValue(at.value, type), spec, at, reading);
  if (value === undefined) return undefined;
  if (type.kind === 'reference') {
    if (!type.list) return reading.refer(type.space, value as string, at);
    return (value as string[]).map((name) => reading.refer(type.space, name, at));
  }
  if (type.kind === 'link') for (const id of [value].flat()) reading.link?.(type.target, id as string, at);
  return value;
}

/**
 * Visits the attributes that are declared, and reports the others. Returns the names that those
 * most likely stand for, so that a misspelt attribute is not also reported as a missing one.
 */
export function eachAttribute(
  declared: ReadonlyMap<string, AttributeSpec>,
  element: XmlElement,
  reading: Reporter,
  visit: (attribute: AttributeSpec, at: XmlAttribute) => void,
): string[] {
  const meant: string[] = [];
  let otherCase = false;
  for (const at of element.attributes) {
    const attribute = declared.get(at.name);
    otherCase ||= at.spelling !== at.name;
    if (!attribute) {
      if (at.name === IGNORE.name) checkIgnored(at, reading);
      if (at.name === IGNORE.name || isForeign(at.name)) continue;
      const suggestion = adviseOnName(
        at.name,
        [...declared.keys(), IGNORE.name],
        'remove it, or start its name with x-',
      );
      const message = `<${element.name}> has no attribute "${at.spelling}"`;
      reading.report({ ...error('unknown-attribute', at, message, suggestion), atName: true });
      const guess = nearest(at.name, declared.keys());
      meant.push(
        ...(guess ? [guess] : [...declared.values()].flatMap(({ name, required }) => (required ? name : []))),
      );
    } else if (otherCase && attributeOf(element, at.name) !== at) {
      reading.report({ ...error('repeated', at, `${at.name} is given twice`, 'remove one'), atName: true });
    } else {
      checkSpelling(at, reading);
      visit(attribute, at);
    }
  }
  return meant;
}

export function lacks(tag: string, name: string): Problem {
  const message = `<${tag}> needs the attribute ${name}`;
  return {
    severity: 'error',
    code: 'missing',
    message,
    suggestion: `add ${name}="..."`,
    remedy: { kind: 'add-attribute', name },
  };
}

function readAttributes(spec: ElementSpec, element: XmlElement, fields: Fields, reading: Reading): void {
  const meant = eachAttribute(spec.attributes, element, reading, (attribute, at) => {
    fields[attribute.key] = readAttribute(attribute, at, reading) ?? fields[attribute.key];
  });
  for (const { name } of spec.required) {
    if (!attributeOf(element, name) && !meant.includes(name))
      reading.report({ ...lacks(spec.name, name), at: element });
  }
}

export function unknownElement(parent: string, child: XmlElement, names: Iterable<string>): Finding {
  const suggestion = adviseOnName(child.name, names, 'remove it, or start its name with x-');
  return error('unknown-element', child, `<${child.spelling}> does not belong in <${parent}>`, suggestion);
}

export function checkNoText(element: XmlElement, reading: Reporter): void {
  const stray = textOf(element);
  if (!stray) return;
  const what = (/^\p{C}+$/u.test(stray) && oddCharacterIn(stray)) || `the text "${stray.slice(0, 40)}"`;
  const message = `<${element.name}> holds ${what}, which means nothing there`;
  reading.report(error('stray-text', element, message, 'put it in an attribute or a <!-- comment -->'));
}

/** Visits the children that are declared, and reports the others. Returns the keys that those most likely stand for. */
export function eachChild(
  spec: ElementSpec,
  element: XmlElement,
  reading: Reporter,
  visit: (schema: ElementSchema, slot: ChildSpec, child: XmlElement) => void,
): string[] {
  const meant: string[] = [];
  const filled: ChildSpec[] = [];
  for (const child of element.children) {
    const known = spec.children.get(child.name);
    if (!known) {
      if (isForeign(child.name)) continue;
      const finding = unknownElement(spec.name, child, spec.children.keys());
      const attribute = spec.attributes.get(child.name);
      const suggestion = `write it as an attribute: ${child.name}="..."`;
      reading.report(attribute ? { ...finding, suggestion, remedy: undefined } : finding);
      meant.push(
        attribute?.key ?? spec.children.get(nearest(child.name, spec.children.keys()) ?? '')?.slot.key ?? '',
      );
    } else if (filled.includes(known.slot)) {
      reading.report(
        error('repeated', child, `<${spec.name}> can have only one <${child.name}>`, 'merge them'),
      );
    } else {
      if (known.slot.count === 'one') filled.push(known.slot);
      visit(known.schema, known.slot, child);
    }
  }
  return meant;
}

const MOST_NAMED = 6;

function choiceOf(schemas: readonly ElementSchema[]): string {
  const tags = schemas.map((schema) => `<${tagOf(schema)}>`);
  if (tags.length <= MOST_NAMED + 1) return tags.join(' or ');
  return `${tags.slice(0, MOST_NAMED).join(', ')} or one of ${tags.length - MOST_NAMED} others`;
}

function readChildren(spec: ElementSpec, element: XmlElement, fields: Fields, reading: Reading): void {
  for (const slot of spec.slots) fields[slot.key] = slot.count === 'one' ? undefined : [];
  const meant = eachChild(spec, element, reading, (schema, { key, count }, child) => {
    const value = reading.child?.(schema, child) ?? readElement(schema, child, reading);
    if (count === 'one') fields[key] = value;
    else (fields[key] as Tagged[]).push(value);
  });
  for (const { key, count, schemas } of spec.slots) {
    const needed =
      count === 'one' ? specOf(schemas[0]).slots.some((slot) => slot.count === 'some') : count === 'some';
    const absent = count === 'one' ? !fields[key] : (fields[key] as Tagged[]).length === 0;
    if (absent && count === 'one') fields[key] = defaultsOf(schemas[0]);
    if (!absent || !needed || meant.length > 0) continue;
    reading.report(
      error('missing', element, `<${spec.name}> is incomplete`, `add ${choiceOf(schemas)} inside it`),
    );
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
