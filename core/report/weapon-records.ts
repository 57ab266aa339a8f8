import { displayName } from '../content/definitions/common';
import { memoize } from '../memoize';
import { hullOfUnit } from '../sim/battle';
import type { Gun } from '../sim/gun';
import type { Cast } from './cast';
import type { Results, Service } from './chronicle/chronicle';
import { noResults } from './chronicle/itemised';
import { grouped, ranked, total } from './tally';

export type Score = Pick<Service, 'shots' | 'hits' | 'damage'>;

export function scoreOf(scores: readonly Score[]): Score {
  return {
    shots: total(scores, ({ shots }) => shots),
    hits: total(scores, ({ hits }) => hits),
    damage: total(scores, ({ damage }) => damage),
  };
}

/** What all of a faction's mounts with one weapon did. */
export interface WeaponRecord extends Score, Results {
  name: string;
  faction: number;
  /** One of those mounts, and how many there are. */
  gun: Gun;
  mounts: number;
}

/** The weapons that were fired, those that dealt most first. */
export const weaponRecordsOf = memoize((cast: Cast): WeaponRecord[] => {
  const services = cast.chronicle.careers.flatMap((career, unit) =>
    career.services
      .filter(({ shots, hits, damage }) => shots + hits + damage > 0)
      .map((service) => ({ ...service, gun: cast.gun(cast.battle.units.hull[unit], service.mount) })),
  );
  const weapons = grouped(services, ({ faction, gun }) => `${faction} ${displayName(gun.weapon)}`);
  const records = weapons.map((each) => {
    const [{ faction, gun }] = each;
    const sums = noResults();
    for (const key of Object.keys(sums) as (keyof Results)[])
      sums[key] = total(each, ({ results }) => results?.[key] ?? 0);
    return { name: displayName(gun.weapon), faction, gun, mounts: each.length, ...scoreOf(each), ...sums };
  });
  return ranked(records, ({ damage }) => damage);
});

/** What a faction's units of one type and fit did. The damage that their craft dealt counts as theirs. */
export interface DesignRecord {
  hull: number;
  faction: number;
  units: number[];
  /** Of one. */
  cost: number;
  dealt: number;
}

export const designRecordsOf = memoize(({ battle, units: all }: Cast): DesignRecord[] => {
  const { carrier, firstFaction, hull, damageDealt } = battle.units;
  const dealt = all.map((unit) => damageDealt[unit]);
  // A craft arrives after its carrier, so it has its own craft's damage by the time that it passes that on.
  for (const unit of all.toReversed()) if (carrier[unit] >= 0) dealt[carrier[unit]] += dealt[unit];
  const fleet = all.filter((unit) => carrier[unit] < 0);
  return grouped(fleet, (unit) => `${firstFaction[unit]} ${hull[unit]}`).map((units) => ({
    hull: hull[units[0]],
    faction: firstFaction[units[0]],
    units,
    cost: hullOfUnit(battle, units[0]).type.cost,
    dealt: total(units, (unit) => dealt[unit]),
  }));
});

export function damagePerPoint({ dealt, cost, units }: DesignRecord): number {
  return cost > 0 ? dealt / (cost * units.length) : 0;
}
