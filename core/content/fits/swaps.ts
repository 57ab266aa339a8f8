import type { Advice } from '../../xml/diagnostic';
import { idOf } from '../catalog';
import type { Mount } from '../definitions/fittings';
import type { UnitType } from '../definitions/ship';
import { MOST_CHILDREN_SEARCHED, adviseOnName } from '../fields/nearest';
import {
  costOf,
  isEmpty,
  isSameArmament,
  isTooLarge,
  pieceOf,
  sizeOf,
  type Armament,
  type Definitions,
} from './armament';
import { brokenPart, type FitFault } from './fault';
import { followingRange } from './range';

/** What a loadout puts on one mount. */
export interface Swap extends Armament {
  id: string;
}

export const BOTH_ARMAMENTS = 'the mount has both a turret and a weapon';

export function sizeFault(definitions: Definitions, swap: Swap, stock: Mount): FitFault | undefined {
  const { size: room } = stock;
  const size = sizeOf(definitions, swap);
  if (!isTooLarge(size, room)) return undefined;
  const key = swap.turret === undefined ? 'weapon' : 'turret';
  const message = `the ${key} "${idOf(swap[key] ?? '')}" is ${size}, but the mount "${swap.id}" is ${room}`;
  const suggestion = `use a ${key} that is ${room}${room === 'small' ? '' : ' or smaller'}`;
  const meant = stock[key];
  const advice: Advice = meant ? { suggestion, remedy: { kind: 'replace', meant } } : suggestion;
  return { code: 'too-large', message, advice, part: swap, key };
}

function faultIn(definitions: Definitions, ship: UnitType, swap: Swap, stock?: Mount): FitFault | undefined {
  const { id, turret, weapon } = swap;
  if (!stock) {
    const ids = ship.mounts.slice(0, MOST_CHILDREN_SEARCHED).map((mount) => mount.id);
    const message = `the ${ship.tag} "${ship.id}" has no mount "${id}"`;
    return { code: 'unknown-reference', message, advice: adviseOnName(id, ids), part: swap, key: 'id' };
  }
  if (turret !== undefined && weapon !== undefined)
    return {
      code: 'mount-weapon',
      message: BOTH_ARMAMENTS,
      advice: { suggestion: 'remove one', remedy: { kind: 'remove' } },
      part: swap,
      key: 'weapon',
    };
  // A mod may have built a ship with more on a mount than its size allows.
  if (isEmpty(swap) || isSameArmament(swap, stock)) return undefined;
  return pieceOf(definitions, swap)
    ? sizeFault(definitions, swap, stock)
    : brokenPart(swap, turret === undefined ? 'weapon' : 'turret', turret ?? weapon ?? '');
}

/** Rearms `type`, which is `ship` as it has been fitted so far. Emptied mounts stay in the list for the present. */
export function withSwaps(
  definitions: Definitions,
  ship: UnitType,
  type: UnitType,
  swaps: readonly Swap[],
  faults: FitFault[],
): UnitType {
  if (swaps.length === 0) return type;
  const numbers = new Map(ship.mounts.map(({ id }, number) => [id, number]));
  const mounts = [...type.mounts];
  let { cost } = type;
  for (const swap of swaps) {
    const number = numbers.get(swap.id) ?? -1;
    const fault = faultIn(definitions, ship, swap, ship.mounts[number]);
    if (fault) faults.push(fault);
    if (fault || isSameArmament(swap, mounts[number])) continue;
    cost += costOf(definitions, swap) - costOf(definitions, mounts[number]);
    mounts[number] = { ...mounts[number], turret: swap.turret, weapon: swap.weapon };
  }
  if (mounts.every((mount, number) => mount === type.mounts[number])) return type;
  const range = followingRange(definitions, type, { ...type, mounts });
  return { ...type, mounts, cost, tactics: { ...type.tactics, range } };
}

/** A weapon module that served the guns of its section must not come to serve all, once those are gone. */
export function withoutEmptyMounts(type: UnitType): UnitType {
  if (!type.mounts.some(isEmpty)) return type;
  const sections = type.sections.map((section) => {
    const own = type.mounts.filter((mount) => mount.section === section.id);
    if (own.length === 0 || !own.every(isEmpty)) return section;
    const modules = section.modules.map((module) =>
      module.kind === 'weapon' && module.mounts.length === 0
        ? { ...module, mounts: own.map(({ id }) => id) }
        : module,
    );
    return { ...section, modules };
  });
  return { ...type, sections, mounts: type.mounts.filter((mount) => !isEmpty(mount)) };
}
