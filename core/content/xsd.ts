import { WARNING_CODES } from '../codes';
import { newDocument, newElement, type Values } from '../xml/edit';
import { printXml, type XmlElement } from '../xml/tree';
import { DEFINITION_SCHEMAS } from './definitions/kinds';
import { IGNORE } from './fields/ignore';
import { attributesWithControls } from './layers/controls';
import type { ElementSchema, ValueType } from './fields/declare';
import { defaultText, helpOf, specOf, specsBelow, type AttributeSpec, type ElementSpec } from './fields/spec';
import { ID_PATTERN, REFERENCE_PATTERN } from './fields/values';

function xs(name: string, values: Values = {}, ...children: XmlElement[]): XmlElement {
  return newElement(`xs:${name}`, values, children);
}

function documentation(help: string): XmlElement {
  const text = help.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return xs(
    'annotation',
    {},
    { ...xs('documentation'), openEnd: '>', tail: text, close: '</xs:documentation>' },
  );
}

function restriction(base: string, ...facets: XmlElement[]): XmlElement {
  return xs('simpleType', {}, xs('restriction', { base: `xs:${base}` }, ...facets));
}

function patternOf(type: ValueType): string {
  return type.kind === 'reference' || (type.kind === 'id' && type.isLabels) ? REFERENCE_PATTERN : ID_PATTERN;
}

function simpleType(type: ValueType): XmlElement {
  switch (type.kind) {
    case 'number':
      return restriction(
        type.whole ? 'long' : 'double',
        xs('minInclusive', { value: type.min }),
        xs('maxInclusive', { value: type.max }),
      );
    case 'choice':
      return restriction('token', ...type.options.map((value) => xs('enumeration', { value })));
    case 'id':
    case 'link':
    case 'reference': {
      const name = restriction('token', xs('pattern', { value: patternOf(type) }));
      // The built-in names are listed too, so that editors offer them.
      if (type.kind === 'reference' && type.builtIn)
        return xs(
          'simpleType',
          {},
          xs('union', {}, simpleType({ kind: 'choice', options: type.builtIn }), name),
        );
      return type.list ? xs('simpleType', {}, xs('list', {}, name)) : name;
    }
    case 'color':
      return restriction('token', xs('pattern', { value: '#([0-9a-fA-F]{3}){1,2}' }));
    case 'boolean':
      return restriction('boolean');
    default:
      return restriction('string');
  }
}

/** In a definition, a number or a list may also be a change to the one underneath. */
function layeredType(type: ValueType): XmlElement {
  const isList = 'list' in type && type.list;
  if (type.kind !== 'number' && !isList) return simpleType(type);
  const name = patternOf(type);
  const value = isList
    ? `[+\\-]=( ?${name}( ${name})*)?`
    : '[+*\\-]= ?[+\\-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+\\-]?\\d+)?';
  return xs(
    'simpleType',
    {},
    xs('union', {}, simpleType(type), restriction('token', xs('pattern', { value }))),
  );
}

/** A definition needs only its id, because the rest may be inherited. */
function attribute(spec: AttributeSpec, isLayered: boolean): XmlElement {
  const unit = spec.type.kind === 'number' && spec.type.unit ? ` In ${spec.type.unit}.` : '';
  const fallback = defaultText(spec) ? ` Default: ${defaultText(spec)}.` : '';
  const values = {
    name: spec.name,
    use: spec.required && (!isLayered || spec.name === 'id') ? 'required' : undefined,
  };
  return xs(
    'attribute',
    values,
    documentation(spec.help + unit + fallback),
    (isLayered ? layeredType : simpleType)(spec.type),
  );
}

function attributes(spec: ElementSpec): XmlElement[] {
  const isDefinition = DEFINITION_SCHEMAS.map(specOf).includes(spec);
  const isLayered = specsBelow(DEFINITION_SCHEMAS).includes(spec);
  const writable = isLayered ? attributesWithControls(spec, isDefinition) : spec.attributes;
  return [
    ...[...writable.values()].map((each) => attribute(each, isLayered && spec.attributes.has(each.name))),
    xs('attribute', { name: IGNORE.name, type: 'warning-codes' }, documentation(IGNORE.help)),
  ];
}

/** An XSD whose documents may start with any of these elements. Children may come in any order. */
export function xsdFor(roots: readonly ElementSchema[]): string {
  const specs = specsBelow(roots);
  const typeName = (spec: ElementSpec): string => {
    const earlier = specs.slice(0, specs.indexOf(spec)).filter(({ name }) => name === spec.name).length;
    return earlier > 0 ? `${spec.name}-${earlier + 1}` : spec.name;
  };
  const elementOf = (schema: ElementSchema): XmlElement =>
    xs('element', { name: specOf(schema).name, type: typeName(specOf(schema)) });
  const types = specs.map((spec) => {
    const children = [...spec.children.values()].map(({ schema }) => elementOf(schema));
    const content =
      children.length > 0
        ? xs('choice', { minOccurs: 0, maxOccurs: 'unbounded' }, ...children)
        : xs('sequence');
    const inside = spec.content
      ? [xs('simpleContent', {}, xs('extension', { base: 'xs:string' }, ...attributes(spec)))]
      : [content, ...attributes(spec)];
    return xs('complexType', { name: typeName(spec) }, documentation(helpOf(spec)), ...inside);
  });
  const codes = xs(
    'simpleType',
    { name: 'warning-codes' },
    xs('list', {}, simpleType({ kind: 'choice', options: WARNING_CODES })),
  );
  const note = documentation('Generated by `npm run generate` from the field declarations. Do not edit.');
  return printXml(
    newDocument(
      '',
      xs(
        'schema',
        { 'xmlns:xs': 'http://www.w3.org/2001/XMLSchema' },
        note,
        ...roots.map(elementOf),
        ...types,
        codes,
      ),
    ),
  );
}
