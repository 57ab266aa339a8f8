import { InvalidArgumentError } from 'commander';
import { capitalised } from '../core/capitalised';
import { suggestName } from '../core/content/fields/nearest';
import { doubtfulDot } from '../core/content/fields/thousands';
import { readNumber } from '../core/content/fields/values';
import { MOST_STEPS, type Terms } from '../core/lab/study';
import type { Commanders } from '../core/scenario/commanders';
import { COMMANDER_LEVELS } from '../core/scenario/elements/objects';
import { fullMessage } from '../core/xml/diagnostic';
import type { Expectation } from './balance';

/** Reading the values of options. */

export function numberUpTo(most: number, whole: boolean, least = 0): (text: string) => number {
  return (text) => {
    const value = readNumber(text.trim());
    const dot = whole && doubtfulDot(text, { kind: 'number', min: least, max: most, whole, unit: '' });
    if (dot) throw new InvalidArgumentError(`${capitalised(fullMessage(dot))}.`);
    if (typeof value === 'number' && value >= least && value <= most && (!whole || Number.isInteger(value)))
      return value;
    throw new InvalidArgumentError(`Give a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  };
}

/** `NAME=FROM..TO`, and whatever follows a colon after that. */
function readRange(
  text: string,
  example: string,
): [name: string, from: number, to: number, rest: string | undefined] {
  const [, name, ...ends] = /^(.+?)=(.+?)\.\.([^:]+)(?::(.+))?$/.exec(text.trim()) ?? ([] as string[]);
  const [from, to] = ends.slice(0, 2).map((end) => readNumber(end.trim()));
  if (typeof from !== 'number' || typeof to !== 'number')
    throw new InvalidArgumentError(`Write it as in ${example}.`);
  return [name.trim().toLowerCase(), from, to, ends.at(2)];
}

export function addExpectation(text: string, earlier: Expectation[] = []): Expectation[] {
  const [faction, least, most, rest] = readRange(text, 'blue=0.4..0.6');
  if (least < 0 || most > 1 || least > most || rest !== undefined)
    throw new InvalidArgumentError('Give two rates from 0 to 1, the lower first, as in blue=0.4..0.6.');
  return [...earlier, { faction, least, most }];
}

/** `FACTION=LEVEL`. */
export function addCommander(text: string, earlier: Commanders = {}): Commanders {
  const [faction, name, ...rest] = text.split('=').map((part) => part.trim().toLowerCase());
  if (!faction || !name || rest.length > 0)
    throw new InvalidArgumentError('Give a faction and a level, as in red=admiral.');
  const level = COMMANDER_LEVELS.find((each) => each === name);
  if (!level)
    throw new InvalidArgumentError(`There is no level "${name}"; ${suggestName(name, COMMANDER_LEVELS)}`);
  if (Object.hasOwn(earlier, faction) && earlier[faction] !== level)
    throw new InvalidArgumentError(
      `A faction has one commander, and ${faction}=${earlier[faction]} came before.`,
    );
  return { ...earlier, [faction]: level };
}

export function readSweep(text: string): Terms['sweep'] {
  const [value, from, to, steps = '5'] = readRange(text, 'weapon/cannon/damage=8..16:5');
  return { value, from, to, steps: numberUpTo(MOST_STEPS, true, 2)(steps) };
}
