import type { ValueType } from './declare';

/** Much of the world writes 1800 as 1.800. */
const DOTTED = /^\s*(?:[+-]=\s*)?([+-]?[1-9]\d{0,2}\.\d{3})\s*$/;

/**
 * Words for a number whose dot may mark thousands, if that reading is one that the field takes. A last digit
 * other than 0 is taken for a decimal that somebody needed, unless the field takes only whole numbers.
 */
export function doubtfulDot(
  text: string,
  type: ValueType,
): { message: string; suggestion: string } | undefined {
  if (type.kind !== 'number') return undefined;
  const written = DOTTED.exec(text)?.[1];
  if (written === undefined || !(type.whole || written.endsWith('0'))) return undefined;
  const [decimal, thousands] = [Number(written), Number(written.replace('.', ''))];
  if (Math.abs(thousands) > Math.max(type.max, -type.min)) return undefined;
  const isPossible = !type.whole || Number.isInteger(decimal);
  return {
    message: `the dot in "${written}" marks decimals, not thousands, so this is ${decimal}`,
    suggestion: `write ${thousands}${isPossible ? ` or ${decimal}` : ''}`,
  };
}
