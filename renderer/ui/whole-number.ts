import { doubtfulDot } from '../../core/content/fields/thousands';
import { readNumber } from '../../core/content/fields/values';
import { CannotGenerate } from '../../core/scenario/generators/rosters';
import { fullMessage } from '../../core/xml/diagnostic';

/** The number that is typed into a field, or else `CannotGenerate`. */
export function wholeIn(text: string, least: number, most: number, field: string): number {
  const dot = doubtfulDot(text, { kind: 'number', min: least, max: most, whole: true, unit: '' });
  if (dot) throw new CannotGenerate(`For the ${field}, ${fullMessage(dot)}.`);
  const value = readNumber(text.trim());
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new CannotGenerate(`The ${field} must be a whole number from ${least} to ${most}.`);
}
