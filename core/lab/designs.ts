/** The ships and fits that the lab can be asked about, and finding them by name. */
import { idOf, type Catalog } from '../content/catalog';
import type { UnitType } from '../content/definitions/ship';
import { suggestName } from '../content/fields/nearest';
import { designName } from '../content/fits/designs';
import { stationsOf, warshipsOf, type Warship } from '../scenario/generators/rosters';
import { BadStudy } from './study';

export function keyOfDesign({ entry }: Warship): string {
  return entry.key;
}

export function typeOfDesign({ entry }: Warship): UnitType {
  return entry.value as UnitType;
}

/** The armed ships and stations, and their armed fits. */
export function armedDesigns(catalog: Catalog): Warship[] {
  return [...warshipsOf(catalog), ...stationsOf(catalog)];
}

/** Returns what names one of some designs, with its key if another has the same name. */
export function namerOf(designs: readonly Warship[]): (design: Warship) => string {
  const plain = (design: Warship): string => designName(typeOfDesign(design));
  return (design) =>
    designs.some((other) => other !== design && plain(other) === plain(design))
      ? `${plain(design)} (${keyOfDesign(design)})`
      : plain(design);
}

/** Those of some keys that a name may mean, in any case: the key itself, or its id without the mod. */
export function keysNamed(keys: readonly string[], name: string): string[] {
  const wanted = name.toLowerCase();
  return keys.filter((key) => key === wanted || key.endsWith(`:${wanted}`));
}

export function onlyKeyNamed(keys: readonly string[], name: string, kind: string): string {
  const matches = keysNamed(keys, name);
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) throw new BadStudy(`"${name}" may be ${matches.join(' or ')}; name one of those`);
  const advice = name.includes(':')
    ? suggestName(name.toLowerCase(), keys, 'see that its mod can be found')
    : suggestName(
        name.toLowerCase(),
        new Set(keys.map(idOf)),
        'write mod:id for one of a mod that is not enabled',
      );
  throw new BadStudy(`there is no ${kind} "${name}"; ${advice}`);
}

/** What players call the ship or fit with a key, or else the key. */
export function nameOfKey(catalog: Catalog, key: string): string {
  const design = armedDesigns(catalog).find((each) => keyOfDesign(each) === key);
  return design ? designName(typeOfDesign(design)) : key;
}
