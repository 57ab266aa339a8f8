import validVersion from 'semver/functions/valid';
import validRange from 'semver/ranges/valid';
import { advised, didYouMean, fullMessage, type Advice } from '../../xml/diagnostic';
import { oddCharacterIn } from '../../xml/characters';
import type { Code } from '../../codes';
import { LIMITS } from '../../limits';
import type { Medium, Space, ValueType } from './declare';
import { suggestInstead, adviseOnName } from './nearest';
import { doubtfulDot } from './thousands';

/** Why an attribute's text is not a value of its type. */
export class BadValue {
  constructor(
    readonly code: Code,
    readonly message: string,
    readonly advice: Advice,
  ) {}

  /** The message and its suggestion as one sentence. */
  get explanation(): string {
    return fullMessage({ message: this.message, ...advised(this.advice) });
  }
}

export type Value = string | number | boolean | string[] | number[];

export const EXTENSIONS: Record<Medium, string[]> = { picture: ['png', 'svg'], sound: ['ogg', 'mp3', 'wav'] };
export const ASSET_EXTENSION = new RegExp(`\\.(${Object.values(EXTENSIONS).flat().join('|')})$`, 'i');
export const ID_PATTERN = '[a-z0-9][a-z0-9_.\\-]*';
export const REFERENCE_PATTERN = `(${ID_PATTERN}:)?${ID_PATTERN}`;
const ID = new RegExp(`^${ID_PATTERN}$`);
const REFERENCE = new RegExp(`^${REFERENCE_PATTERN}$`);
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const MOST_OUTLINE_METRES = 10_000;

function invalid(message: string, advice: Advice): BadValue {
  return new BadValue('invalid-value', message, advice);
}

/** A text as a message shows it, with a word on any character that would not show there. */
function quoted(text: string): string {
  const odd = oddCharacterIn(text);
  return `"${text.length > 40 ? `${text.slice(0, 40)}...` : text}"${odd ? `, which holds ${odd},` : ''}`;
}

/** An id made from a name: `Empire Admonisher` gives `empire-admonisher`. */
export function slug(name: string): string {
  const plain = name.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  return (plain.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-');
}

export function readNumber(written: string): number | BadValue {
  if (NUMBER.test(written)) {
    const value = Number(written);
    return Number.isFinite(value)
      ? value
      : invalid(`${quoted(written)} is too large a number`, 'use a smaller one');
  }
  const text = written.replace('\u2212', '-');
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    const readings = `${text.replace(',', '')} or ${Number(text.replace(',', '.'))}`;
    return invalid(`the comma in "${text}" could mark thousands or decimals`, `write ${readings}`);
  }
  const withPoint = text.replace(',', '.');
  if (NUMBER.test(withPoint)) return readNumber(withPoint);
  const factor = /^(?:=?\*|[x×])\s*([\d.]+)$/.exec(text)?.[1];
  if (factor && NUMBER.test(factor))
    return invalid(
      `${quoted(text)} is not a number`,
      `did you mean *=${factor}? It multiplies an inherited or patched value`,
    );
  const withDigits = text.replace(/o/gi, '0').replace(/[lI]/g, '1');
  if (/\d/.test(text) && NUMBER.test(withDigits)) {
    return invalid(
      `${quoted(text)} is not a number: it has a letter for a digit`,
      suggestInstead(text, withDigits, `did you mean ${withDigits}?`),
    );
  }
  return invalid(
    `${quoted(text)} is not a number`,
    'write digits only, with no unit and no thousands separator',
  );
}

export function checkQuantity(
  value: number,
  type: Extract<ValueType, { kind: 'number' }>,
): number | BadValue {
  if (value < type.min || value > type.max) {
    const range = `${type.min} to ${type.max} ${type.unit}`.trim();
    return new BadValue('out-of-range', `${value} is out of range`, `use ${range}`);
  }
  if (type.whole && !Number.isInteger(value)) {
    return invalid(`${value} is not a whole number`, didYouMean(Math.round(value)));
  }
  return value;
}

function readName(text: string, pattern: RegExp): string | BadValue {
  const name = text.toLowerCase();
  if (pattern.test(name)) return name;
  const example = slug(name) ? `, as in ${quoted(slug(name))}` : '';
  return invalid(`${quoted(text)} is not a valid id`, `use the letters a to z, digits and hyphens${example}`);
}

export function splitList(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

function readNames(text: string, pattern: RegExp, list: boolean): Value | BadValue {
  if (!list) return readName(text, pattern);
  const names = splitList(text).map((name) => readName(name, pattern));
  return names.find((name) => name instanceof BadValue) ?? (names as string[]);
}

function readOutline(text: string): number[] | BadValue {
  const corners = text
    .split(/[\s;]+/)
    .join(' ')
    .replace(/ ?, ?/g, ',')
    .trim()
    .split(' ');
  if (corners.length > LIMITS.outlinePoints) {
    const message = `the outline has more than the limit of ${LIMITS.outlinePoints} points`;
    return new BadValue('over-limit', message, 'simplify it');
  }
  const numbers: number[] = [];
  for (const corner of corners) {
    const pair = corner.replace(/,$/, '').split(',');
    if (pair.length !== 2)
      return invalid(`${quoted(corner)} is not a point`, 'write points like 30,0 -20,18.5');
    for (const part of pair) {
      const value = readNumber(part);
      if (value instanceof BadValue) return value;
      if (Math.abs(value) > MOST_OUTLINE_METRES) {
        return new BadValue(
          'out-of-range',
          `${value} is out of range`,
          `stay within ${MOST_OUTLINE_METRES} m`,
        );
      }
      numbers.push(value);
    }
  }
  return numbers.length >= 6 ? numbers : invalid('an outline needs at least three points', 'add more');
}

function readColor(text: string): string | BadValue {
  const hex = text.toLowerCase();
  if (/^#[\da-f]{6}$/.test(hex)) return hex;
  if (/^#[\da-f]{3}$/.test(hex)) return hex.replace(/[\da-f]/g, '$&$&');
  return invalid(`${quoted(text)} is not a colour`, 'write it like #4da3ff');
}

export function isOfMedium(path: string, medium: Medium): boolean {
  return EXTENSIONS[medium].some((extension) => path.toLowerCase().endsWith(`.${extension}`));
}

/** Gives the path with forward slashes and without detours. */
function readAssetPath(text: string, medium: Medium): string | BadValue {
  const outside = new BadValue(
    'outside-mod',
    `${quoted(text)} lies outside the mod`,
    'copy the file into the mod, and write its path from the folder of mod.xml',
  );
  if (/^[\\/]|:/.test(text)) return outside;
  const parts: string[] = [];
  for (const part of text.split(/[\\/]+/)) {
    if (part === '..' && !parts.pop()) return outside;
    if (part !== '..' && part !== '.') parts.push(part);
  }
  return isOfMedium(text, medium)
    ? parts.join('/')
    : invalid(
        `${quoted(text)} is not a ${medium} that Sandtable can use`,
        `use a .${EXTENSIONS[medium].join(' or .')} file`,
      );
}

function readChoice(text: string, options: readonly string[]): string | BadValue {
  const option = text.toLowerCase();
  if (options.includes(option)) return option;
  return invalid(`${quoted(text)} is not one of the choices`, adviseOnName(option, options));
}

function dotFault(text: string, type: ValueType, code: Code = 'invalid-value'): BadValue | undefined {
  const dot = doubtfulDot(text, type);
  return dot && new BadValue(code, dot.message, dot.suggestion);
}

/** Reads an attribute's text as people type it: in any case, with stray spaces or a decimal comma. */
export function readValue(written: string, type: ValueType): Value | BadValue {
  if (type.kind === 'text') return written;
  const text = written.trim();
  if (!text && !('list' in type && type.list))
    return invalid('the value is empty', 'fill it in, or remove it');
  switch (type.kind) {
    case 'number': {
      const value = readNumber(text);
      const checked = value instanceof BadValue ? value : checkQuantity(value, type);
      return checked instanceof BadValue ? (dotFault(text, type, checked.code) ?? checked) : checked;
    }
    case 'choice':
      return readChoice(text, type.options);
    case 'boolean': {
      const word = text === '1' ? 'true' : text === '0' ? 'false' : readChoice(text, ['true', 'false']);
      return word instanceof BadValue ? word : word === 'true';
    }
    case 'id':
      return readNames(text, type.isLabels ? REFERENCE : ID, type.list);
    case 'link':
      return readNames(text, ID, type.list);
    case 'reference':
      return readNames(text, REFERENCE, type.list);
    case 'color':
      return readColor(text);
    case 'asset':
      return readAssetPath(text, type.medium);
    case 'outline':
      return readOutline(text);
    case 'version':
      return (
        validVersion(text + '.0'.repeat(Math.max(0, 3 - text.split('.').length))) ??
        invalid(`${quoted(text)} is not a version`, 'write it like 1.0.0')
      );
    case 'version-range':
      return validRange(text)
        ? text
        : invalid(`${quoted(text)} is not a version range`, 'write it like ^1.0');
  }
}

/** For text that is typed into a form. That stores the value and not the text, so an ambiguous dot cannot wait for a warning. */
export function readTyped(typed: string, type: ValueType): Value | BadValue {
  return dotFault(typed, type) ?? readValue(typed, type);
}

/** Whether a flag's text turns it on. */
export function isTrue(written = ''): boolean {
  return readValue(written, { kind: 'boolean' }) === true;
}

/** A value as a file would write it. `nameOf` gives that file's name for a definition's key. */
export function spellValue(
  value: unknown,
  type: ValueType,
  nameOf: (space: Space, key: string) => string,
): string {
  if (type.deferred && typeof value === 'object' && value && 'operator' in value && 'operand' in value)
    return `${String(value.operator)}=${spellValue(value.operand, type, nameOf)}`;
  const items = [(value as Value | undefined) ?? []].flat();
  if (type.kind === 'reference') return items.map((key) => nameOf(type.space, String(key))).join(' ');
  if (type.kind === 'asset') return items.join('').replace(/^[^/]*\//, '');
  if (type.kind !== 'outline') return items.join(' ');
  return items.flatMap((x, i) => (i % 2 === 0 ? `${x},${items[i + 1]}` : [])).join(' ');
}

/** Whether the values of a type are names, which the XSDs accept in lower case only. */
export function isCaseless({ kind }: ValueType): boolean {
  return kind === 'choice' || kind === 'boolean' || kind === 'id' || kind === 'link' || kind === 'reference';
}
