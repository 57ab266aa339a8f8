import { doubtfulDot } from '../../../core/content/fields/thousands';
import { readNumber } from '../../../core/content/fields/values';
import { FRESH_SEEDS } from '../../../core/scenario/generators/bounty-terms';
import { CannotGenerate } from '../../../core/scenario/generators/rosters';
import { fullMessage } from '../../../core/xml/diagnostic';
import type { XmlDocument } from '../../../core/xml/tree';
import { playScenario } from '../editor/play';
import { mayReplaceScenario, putOnTable } from '../../services/files/open';
import { mayLeaveBattle, whenceNow } from '../../services/battle/open';

export function freshSeed(): string {
  return String(Math.floor(Math.random() * FRESH_SEEDS));
}

/** The number that is typed into a field, or else `CannotGenerate`. */
export function wholeIn(text: string, least: number, most: number, field: string): number {
  const dot = doubtfulDot(text, { kind: 'number', min: least, max: most, whole: true, unit: '' });
  if (dot) throw new CannotGenerate(`For the ${field}, ${fullMessage(dot)}.`);
  const value = readNumber(text.trim());
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new CannotGenerate(`The ${field} must be a whole number from ${least} to ${most}.`);
}

/** What a generator makes, or why it cannot. */
export function draft<Made>(generate: () => Made): Made | string {
  try {
    return generate();
  } catch (cause) {
    if (cause instanceof CannotGenerate) return cause.message;
    throw cause;
  }
}

/** Puts a generated scenario on the table, and plays it if asked. Returns whether the user let it. */
export async function openGenerated(document: XmlDocument, plays: boolean): Promise<boolean> {
  const whence = whenceNow();
  if (!(await mayLeaveBattle()) || !(await mayReplaceScenario()) || !(await putOnTable(document)))
    return false;
  if (plays) await playScenario(whence);
  return true;
}
