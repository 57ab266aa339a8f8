import { toSignificant } from '../../math/round';
import type { ValueType } from '../fields/declare';
import { BadValue, checkQuantity, readNumber, readValue, type Value } from '../fields/values';

/** A relative value, such as `*=1.2`. */
export interface RelativeValue {
  operator: '+' | '-' | '*';
  operand: number | string[];
}

export function isRelativeValue(written: Value | RelativeValue): written is RelativeValue {
  return typeof written === 'object' && !Array.isArray(written);
}

const OPERATOR = /^\s*([-+*/])=/;

/** Reads an attribute of a definition, where numbers and lists may be relative. */
export function readValueOrChange(text: string, type: ValueType): Value | RelativeValue | BadValue {
  const match = type.kind === 'text' ? null : OPERATOR.exec(text);
  if (!match) return readValue(text, type);
  const operator = match[1] as RelativeValue['operator'] | '/';
  const rest = text.slice(match[0].length).trim();
  const isList = 'list' in type && type.list;
  if (operator === '/' || !(type.kind === 'number' || (isList && operator !== '*'))) {
    const mend =
      type.kind === 'number' ? 'use +=, -= or *=' : isList ? 'use += or -=' : 'write the value itself';
    return new BadValue('invalid-value', `${operator}= cannot change this value`, mend);
  }
  const operand = isList ? readValue(rest, type) : readNumber(rest);
  return operand instanceof BadValue ? operand : { operator, operand: operand as RelativeValue['operand'] };
}

/** Few enough digits that 12 * 1.1 is 13.2, as it is on paper. */
const DIGITS = 13;

export function applyChange(
  under: Value | undefined,
  { operator, operand }: RelativeValue,
  type: ValueType,
): Value | BadValue {
  if (typeof operand !== 'number') {
    const list = (under ?? []) as string[];
    const gone = new Set(operand);
    return operator === '+' ? [...new Set([...list, ...operand])] : list.filter((item) => !gone.has(item));
  }
  if (typeof under !== 'number' || type.kind !== 'number') {
    return new BadValue(
      'nothing-underneath',
      `there is no number for ${operator}= to change`,
      'write the number itself',
    );
  }
  const exact = operator === '*' ? under * operand : operator === '+' ? under + operand : under - operand;
  const result = checkQuantity(type.whole ? Math.round(exact) : toSignificant(exact, DIGITS), type);
  if (!(result instanceof BadValue)) return result;
  return new BadValue(result.code, `${under} ${operator} ${operand} = ${result.message}`, result.advice);
}
