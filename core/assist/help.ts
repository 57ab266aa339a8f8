import { modNamed, type Entry } from '../content/catalog';
import type { ValueType } from '../content/fields/declare';
import { defaultText, helpOf, type AttributeSpec, type ElementSpec } from '../content/fields/spec';
import { EXTENSIONS } from '../content/fields/values';
import { spaceName } from '../content/definitions/kinds';
import { pathIn } from '../content/mod';
import { mentionAt, resolve } from './mentions';
import { attributesOn, type Outline } from './outline';
import { startTagAround, touches, type Span } from './scan';

export interface Help {
  title: string;
  /** Words between backticks are code. */
  text: string;
  facts: [label: string, value: string][];
}

function factsOn(type: ValueType): Help['facts'] {
  const names = (of: string): Help['facts'] => [['list' in type && type.list ? 'List of' : 'Names', of]];
  switch (type.kind) {
    case 'number': {
      const [min, max] = [type.min, type.max].map((limit) => limit.toLocaleString('en'));
      const range: Help['facts'] = [['Range', `${min} to ${max}${type.whole ? ', whole' : ''}`]];
      return type.unit ? [['Unit', type.unit], ...range] : range;
    }
    case 'choice':
      return [['One of', type.options.join(', ')]];
    case 'boolean':
      return [['One of', 'true, false']];
    case 'reference':
      return type.builtIn
        ? [['One of', `${type.builtIn.join(', ')}, or a mod's own`]]
        : names(spaceName(type.space));
    case 'link':
      return names(type.target);
    case 'asset':
      return [['File', EXTENSIONS[type.medium].join(', ')]];
    default:
      return [];
  }
}

export function helpOnAttribute(attribute: AttributeSpec): Help {
  const { name, help, type, required } = attribute;
  const fallback = required ? 'none, it is required' : defaultText(attribute);
  const facts = name === 'id' ? [] : factsOn(type);
  return { title: name, text: help, facts: fallback ? [...facts, ['Default', fallback]] : facts };
}

export function helpOnElement(spec: ElementSpec): Help {
  const { name, required } = spec;
  const needs = required.map((attribute) => attribute.name).join(', ');
  return { title: `<${name}>`, text: helpOf(spec), facts: needs ? [['Needs', needs]] : [] };
}

export function helpOnEntry({ key, value, abstract, mod, file }: Entry, { catalog }: Outline): Help {
  const home = modNamed(catalog, mod);
  const text = abstract
    ? 'A template, which can only be extended.'
    : value
      ? (value.description ?? '')
      : 'It has an error, or uses something that has one.';
  const facts: Help['facts'] = [['Defined in', home ? pathIn(home, file) : file]];
  return { title: value?.name ? `${value.name} (${key})` : key, text, facts };
}

/** Help on the element, the attribute or the definition that is named at an offset. */
export function helpAt(outline: Outline, offset: number): (Help & Span) | undefined {
  const tag = startTagAround(outline, offset);
  const meaning = tag && outline.meanings.get(tag);
  if (!meaning) return undefined;
  const about = ({ from, to }: Span, help: Help): Help & Span => ({ ...help, from, to });
  if (touches(tag.name, offset)) return about(tag.name, helpOnElement(meaning.spec));

  const mention = mentionAt(outline, offset);
  if (mention?.realm.kind === 'definition' && !mention.defines) {
    const entry = resolve(outline, mention.realm.space, mention.realm.scope, mention.text);
    if (entry) return about(mention, helpOnEntry(entry, outline));
  }
  const written = tag.attributes.find(({ name, to }) => touches({ from: name.from, to }, offset));
  const attribute = attributesOn(outline, tag).find(({ name }) => name === written?.name.text);
  return (
    written && attribute && about({ from: written.name.from, to: written.to }, helpOnAttribute(attribute))
  );
}
