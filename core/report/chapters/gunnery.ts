import type { Cast } from '../cast';
import { headed, MOST_ROWS, percentOfWhole, tableOf, type Block, type Words } from '../document';
import { grouped, ranked, total } from '../tally';
import { weaponRecordsOf, type Score } from '../weapon-records';

/** Damage and accuracy, by weapon, by type and by ship. */

const FIGURES = ['Shots', 'Hits', 'Accuracy', 'Damage'];

function figures({ shots, hits, damage }: Score): Words[] {
  return [shots, hits, percentOfWhole(hits, shots), damage];
}

function byWeapon(cast: Cast): Block[] {
  return tableOf(['Weapon', 'Faction', 'Mounts', ...FIGURES], 2, weaponRecordsOf(cast), (record) => [
    record.name,
    cast.faction(record.faction),
    record.mounts,
    ...figures(record),
  ]);
}

export function gunnery(cast: Cast): Block[] {
  const { units } = cast.battle;
  const { careers } = cast.chronicle;
  const kills = cast.units.map(() => 0);
  for (const unit of cast.units)
    if (units.lostTo[unit] >= 0 && cast.isLost(unit)) kills[units.lostTo[unit]]++;
  const hasIntercepts = careers.some(({ intercepts }) => intercepts > 0);
  const head = [...FIGURES, 'Taken', 'Beaten', ...(hasIntercepts ? ['Missiles downed'] : [])];
  const dealt = (some: number[]): number => total(some, (unit) => units.damageDealt[unit]);
  const record = (some: number[]): Words[] => [
    ...figures({
      shots: total(some, (unit) => units.shotsFired[unit]),
      hits: total(some, (unit) => units.hits[unit]),
      damage: dealt(some),
    }),
    total(some, (unit) => careers[unit].taken),
    total(some, (unit) => kills[unit]),
    ...(hasIntercepts ? [total(some, (unit) => careers[unit].intercepts)] : []),
  ];
  const types = ranked(
    grouped(cast.units, (unit) => `${units.firstFaction[unit]} ${units.hull[unit]}`),
    dealt,
  );
  const ships = ranked(cast.units, (unit) => units.damageDealt[unit]);
  return [
    ...headed('By weapon', byWeapon(cast)),
    ...headed(
      'By type',
      tableOf(['Type', 'Faction', 'Units', ...head], 2, types.length < ships.length ? types : [], (some) => [
        cast.typeName(units.hull[some[0]]),
        cast.faction(units.firstFaction[some[0]]),
        some.length,
        ...record(some),
      ]),
    ),
    ...headed(
      ships.length > MOST_ROWS ? 'By ship, for those that dealt most' : 'By ship',
      tableOf(['Unit', 'Type', 'Status', ...head], 3, ships, (unit) => [
        cast.unit(unit),
        cast.typeName(units.hull[unit]),
        cast.fate(unit),
        ...record([unit]),
      ]),
    ),
  ];
}
