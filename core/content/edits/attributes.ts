import { withValues } from '../../xml/edit';
import { attributeOf, type XmlElement } from '../../xml/tree';
import { specOf, type AttributeSpec } from '../fields/spec';
import { BadValue, readValue, type Value } from '../fields/values';
import { applyChange, isRelativeValue, readValueOrChange, type RelativeValue } from '../layers/change';
import { withOutline } from './outline-text';
import {
  fieldIn,
  inherits,
  isSame,
  spell,
  unsetIn,
  type DefinitionPart,
  type Path,
  type EditedDefinition,
} from './parts';
import { rewriteAt, type WrittenPart } from './rewrite';

function withUnset(element: XmlElement, name: string, isUnset: boolean): XmlElement {
  const names = unsetIn(element);
  if (names.includes(name) === isUnset) return element;
  const next = isUnset ? [...names, name] : names.filter((each) => each !== name);
  return withValues(element, { unset: next.join(' ') || undefined });
}

function withText(element: XmlElement, name: string, text: string | undefined): XmlElement {
  return withValues(withUnset(element, name, false), { [name]: text });
}

/** Writes an attribute as it was typed. Without a text, it is inherited again, or has its default. */
export function writeAsTyped(
  subject: EditedDefinition,
  definition: XmlElement,
  path: Path,
  name: string,
  text: string | undefined,
): XmlElement {
  return rewriteAt(subject, definition, path, ({ element }) => withText(element, name, text));
}

export function underneath(part: DefinitionPart, { key, fallback }: AttributeSpec): Value | undefined {
  return (fieldIn(part.under, key) ?? fallback) as Value | undefined;
}

const FACTOR_DIGITS = 4;

/** A change of the same sort that gives a value. Nothing when no short one gives it exactly. */
function changeGiving(
  value: Value,
  old: RelativeValue,
  under: unknown,
  spec: AttributeSpec,
): string | undefined {
  const written = (
    operator: RelativeValue['operator'],
    operand: RelativeValue['operand'],
  ): string | undefined =>
    isSame(applyChange(under as Value, { operator, operand }, spec.type), value)
      ? `${operator}=${[operand].flat().join(' ')}`
      : undefined;
  if (typeof value === 'number' && typeof under === 'number') {
    if (old.operator === '*') return written('*', Number((value / under).toFixed(FACTOR_DIGITS)));
    return written(value < under ? '-' : '+', Number(Math.abs(value - under).toFixed(9)));
  }
  if (spec.type.kind === 'reference') return undefined;
  const [before, after] = [under, value] as string[][];
  const added = after.filter((each) => !before.includes(each));
  if (added.length > 0) return written('+', added);
  const gone = before.filter((each) => !after.includes(each));
  return gone.length > 0 ? written('-', gone) : undefined;
}

function withValue(
  subject: EditedDefinition,
  part: WrittenPart,
  spec: AttributeSpec,
  value: Value | undefined,
): XmlElement {
  const { element } = part;
  const { name, type } = spec;
  if (value === undefined)
    return withUnset(withValues(element, { [name]: undefined }), name, inherits(part, spec));
  const own = attributeOf(element, name)?.value;
  const under = underneath(part, spec);
  if (own === undefined && isSame(unsetIn(element).includes(name) ? spec.fallback : under, value))
    return element;
  const text = spell(subject, spec, value);
  if (own === undefined) return withText(element, name, text);
  if (isSame(readValue(own, type), readValue(text, type))) return element;
  if (type.kind === 'outline') return withOutline(element, name, text);

  const old = readValueOrChange(own, type);
  if (old instanceof BadValue || !isRelativeValue(old)) return withText(element, name, text);
  if (isSame(applyChange(under, old, type), value)) return element;
  return withText(element, name, changeGiving(value, old, under, spec) ?? text);
}

/** Merged values by attribute name. `undefined` is the default, whatever is inherited. */
export type Settings = Readonly<Record<string, Value | undefined>>;

/**
 * Makes attributes come out as some values, with the least text: what already gives its value stays as it
 * is spelt or inherited, and a relative value stays relative.
 */
export function setDefinitionValues(
  subject: EditedDefinition,
  definition: XmlElement,
  path: Path,
  values: Settings,
): XmlElement {
  return rewriteAt(subject, definition, path, (part) =>
    [...specOf(part.schema).attributes.values()]
      .filter(({ name }) => name in values)
      .reduce(
        (element, spec) => withValue(subject, { ...part, element }, spec, values[spec.name]),
        part.element,
      ),
  );
}
