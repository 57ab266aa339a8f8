import { LIMITS } from '../../limits';
import type { Weapon } from '../definitions/weapon';
import type { DefinitionCheck } from './check';

/** A longer circle is reported as a chain that is too long. */
const MOST_FOLLOWED = 12;

function piecesOf(stages: readonly Weapon[]): number {
  return stages.reduce((product, { split }) => product * split.count, 1);
}

function excessOf(stages: readonly Weapon[]): string | undefined {
  if (stages.length > LIMITS.splitDepth)
    return `its shots split more than the limit of ${LIMITS.splitDepth} times in a row`;
  return piecesOf(stages) > LIMITS.splitPieces
    ? `one shot ends as ${piecesOf(stages)} pieces, which is over the limit of ${LIMITS.splitPieces}`
    : undefined;
}

/** Shots that split without end, or into too many. Of the weapons that share a fault, one is told. */
export const checkSplits: DefinitionCheck = (weapon, { get, isSure, report }) => {
  if (weapon.tag !== 'weapon' || !isSure(weapon.split)) return;
  const { split } = weapon;
  if (split.weapon === undefined) return;

  /** The weapons that split, in turn, and the key of what each splits into. */
  const stages: Weapon[] = [];
  const keys: string[] = [];
  let next: Weapon | undefined = weapon;
  while (next?.split.weapon !== undefined && !stages.includes(next) && stages.length < MOST_FOLLOWED) {
    stages.push(next);
    keys.push(next.split.weapon);
    next = get('weapon', next.split.weapon);
  }
  if (next && stages.includes(next)) {
    if (next !== weapon || keys.some((key) => key < keys[keys.length - 1])) return;
    const circle = [...stages, weapon].map(({ id }) => id).join(' splits into ');
    const mend = 'let the last of them split into a weapon that does not split';
    report(split, 'weapon', 'split-loop', `these shots split without end: ${circle}`, mend);
    return;
  }
  const excess = excessOf(stages);
  if (excess && (stages.length === MOST_FOLLOWED || !excessOf(stages.slice(1))))
    report(split, 'weapon', 'over-limit', excess, 'use fewer splits, or a smaller count');
};
