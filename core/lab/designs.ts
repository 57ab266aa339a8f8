/** The ships and fits that the lab can be asked about, and finding them by name. */
import { idOf, type Catalog } from '../content/catalog';
import { suggestName } from '../content/fields/nearest';
import { designName } from '../content/fits/designs';
import { fittedOf, stationsOf, warshipsOf } from '../scenario/generators/rosters';
import { isStation, isWarship, warshipByKey, type Warship } from '../scenario/generators/warships';
import { BadStudy } from './study';

/** The key of its fit, or else of its ship. No mod may give a ship and a fit one id. */
export function keyOfDesign({ entry, fit }: Warship): string {
  return (fit ?? entry).key;
}

/** The armed ships and stations, and their armed fits. */
export function armedDesigns(catalog: Catalog): Warship[] {
  const fits = fittedOf(catalog).filter((design) => isWarship(design) || isStation(design));
  return [...warshipsOf(catalog), ...stationsOf(catalog), ...fits];
}

/** Returns what names one of some designs, with its key if another has the same name. */
export function namerOf(designs: readonly Warship[]): (design: Warship) => string {
  const plain = (design: Warship): string => designName(design.type);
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
  const design = warshipByKey(catalog, key);
  return design ? designName(design.type) : key;
}
