import { ACTIVE, IN_SPACE, type Tables } from '../../sim/state';
import { figure } from '../document';

/** What a faction holds. Launched craft are counted apart, or every launch would add to its fleet. */
export interface HeadCount {
  /** Its ships, stations and bases, and those of them that are active. */
  units: number;
  active: number;
  /** Its active craft that are in space. */
  craft: number;
}

export function headCountOf(
  { count, faction, carrier, status, location }: Tables['units'],
  own: number,
): HeadCount {
  const heads = { units: 0, active: 0, craft: 0 };
  for (let unit = 0; unit < count; unit++) {
    if (faction[unit] !== own) continue;
    const isActive = status[unit] === ACTIVE;
    if (carrier[unit] >= 0) heads.craft += Number(isActive && location[unit] === IN_SPACE);
    else {
      heads.units++;
      heads.active += Number(isActive);
    }
  }
  return heads;
}

/** Such as "3 of 5, 2 craft". */
export function describeHeadCount({ units, active, craft }: HeadCount, suffix = ''): string {
  return `${figure(active)} of ${figure(units)}${suffix}${craft > 0 ? `, ${figure(craft)} craft` : ''}`;
}
