/** The one step from a ship and a loadout to the ship that fights. */
import { counted } from '../../counted';
import { toSignificant } from '../../math/round';
import { idOf } from '../catalog';
import type { UnitType } from '../definitions/ship';
import type { Changes } from '../fields/changes';
import { definitionIn, type Definitions } from './armament';
import { brokenPart, type FitFault } from './fault';
import { withoutEmptyMounts, withSwaps, type Swap } from './swaps';
import { withChanges, withUpgrade, type Obstacle } from './upgrading';

export type { Armament } from './armament';

/** A fit, or a design that has not been saved as one. */
export interface Loadout {
  mounts?: readonly Swap[];
  upgrades?: readonly string[];
  tactics?: Changes<UnitType['tactics']>;
  /** In place of the sum. */
  cost?: number;
  /** The key of the ship for which `cost` holds. One that extends it costs as much more as its stock fit does. */
  ship?: string;
}

export interface Fitted {
  /** Without the parts that have faults. */
  type: UnitType;
  faults: FitFault[];
}

const MOST_COST = 1e9;

function withUpgrades(
  definitions: Definitions,
  type: UnitType,
  loadout: Loadout,
  faults: FitFault[],
): UnitType {
  const { upgrades = [] } = loadout;
  const { id, upgradeSlots } = type;
  const fail = (culprit: string, { code, message, advice }: Obstacle): number =>
    faults.push({
      code,
      message,
      advice: { suggestion: advice, remedy: { kind: 'remove', id: idOf(culprit) } },
      part: loadout,
      key: 'upgrades',
    });
  const distinct = new Set<string>();
  for (const key of upgrades) {
    if (distinct.has(key))
      fail(key, {
        code: 'repeated',
        message: `the upgrade "${idOf(key)}" is there twice`,
        advice: 'remove one',
      });
    distinct.add(key);
  }
  if (distinct.size > upgradeSlots) {
    const slots = upgradeSlots === 0 ? 'no upgrade slots' : counted(upgradeSlots, 'upgrade slot');
    fail(upgrades[upgrades.length - 1], {
      code: 'too-many-upgrades',
      message: `the fit has ${counted(distinct.size, 'upgrade')}, but "${id}" has ${slots}`,
      advice: `remove ${distinct.size - upgradeSlots}, or give the ${type.tag} upgrade-slots="${distinct.size}"`,
    });
  }
  for (const key of [...distinct].slice(0, upgradeSlots)) {
    const upgrade = definitionIn(definitions, 'upgrade', key);
    const result = upgrade && withUpgrade(definitions, type, upgrade);
    if (!result) faults.push(brokenPart(loadout, 'upgrades', key));
    else if ('code' in result)
      fail(key, { ...result, message: `the upgrade "${idOf(key)}" ${result.message}` });
    else type = result;
  }
  return type;
}

/** Mounts come first, then the upgrades in order, then the tactics, and last a unit's own `swaps`. */
export function fitShip(
  definitions: Definitions,
  ship: UnitType,
  loadout: Loadout,
  swaps: readonly Swap[] = [],
): Fitted {
  const faults: FitFault[] = [];
  const { mounts = [], tactics, cost } = loadout;
  let type = withUpgrades(definitions, withSwaps(definitions, ship, ship, mounts, faults), loadout, faults);
  if (tactics) {
    const result = withChanges(definitions, type, { tactics });
    if ('code' in result) faults.push({ ...result, message: `the fit ${result.message}`, part: tactics });
    else type = result;
  }
  // A price holds for the whole fit only.
  if (cost !== undefined && faults.length === 0)
    type = {
      ...type,
      cost: cost + ship.cost - (definitionIn(definitions, 'ship', loadout.ship) ?? ship).cost,
    };
  type = withoutEmptyMounts(withSwaps(definitions, ship, type, swaps, faults));
  return { type: { ...type, cost: toSignificant(Math.min(MOST_COST, Math.max(0, type.cost)), 13) }, faults };
}
