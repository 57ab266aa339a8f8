import { displayName } from '../content/definitions/common';
import { plainNames } from '../scenario/names';
import { hullOfUnit, type Battle } from './battle';
import type { UnitRecord } from './state';

/**
 * What players call a unit, on screen and in reports: its name, or else its id in words. `jackal-2` is "Jackal 2" by the
 * name of its type, a second arrival is "Claw #2", and a launched craft is "Resolute's Wasp".
 */
export function nameOfUnit(
  battle: Pick<Battle, 'rules' | 'units'>,
  roster: readonly UnitRecord[],
  unit: number,
): string {
  const { carrier } = battle.units;
  const { type } = hullOfUnit(battle, unit);
  let mother = unit;
  while (carrier[mother] >= 0) mother = carrier[mother];
  if (mother !== unit) return `${nameOfUnit(battle, roster, mother)}'s ${displayName(type)}`;
  const { id, origin, name } = roster[unit];
  const number = origin.startsWith(`${type.id}-`) ? origin.slice(type.id.length + 1) : '';
  const first =
    name || (type.name && /^\d+$/.test(number) ? `${type.name} ${number}` : plainNames('unit', origin));
  return id === origin ? first : `${first} ${id.slice(origin.length)}`;
}
