/** Who fights when some designs are priced: those, and the ships that they are measured against. */
import { entriesIn, type Catalog } from '../../content/catalog';
import { designOf } from '../../content/fits/designs';
import { rosterName, rostersOf } from '../../scenario/generators/rosters';
import { isTransport, isWarship, type Warship } from '../../scenario/generators/warships';
import { armedDesigns, keyOfDesign, keysNamed, onlyKeyNamed } from '../designs';
import { BadStudy } from '../study';
import type { Costed } from './estimate';
import type { Field } from './fleets';
import { MOST_PRICED } from './terms';

export interface Contender extends Costed {
  ship: Warship;
}

const ROSTER = 'faction/';
/** A roster with fewer designs than this makes no mixed fleets. */
const LEAST_ROSTER = 3;
/** The fit's time grows with the cube of the number of designs, and more than these add nothing to it. */
const MOST_UNPRICED = 120;

const costOf = (design: Warship): number => design.type.cost;

/** A transport is paid for its hold, so it is no measure of what a point buys in a fight. */
const isFighter = (design: Warship): boolean => isWarship(design) && !isTransport(design);

/** What a name stands for: the key of a ship, a fit or a faction. A faction's follows `faction/`. */
export function subjectNamed(catalog: Catalog, name: string): string {
  const keysIn = (space: 'ship' | 'fit' | 'faction'): string[] => [...entriesIn(catalog, space).keys()];
  const [designs, factions] = [[...keysIn('ship'), ...keysIn('fit')], keysIn('faction')];
  if (name.toLowerCase().startsWith(ROSTER))
    return ROSTER + onlyKeyNamed(factions, name.slice(ROSTER.length), 'faction');
  if (keysNamed(designs, name).length > 0) return onlyKeyNamed(designs, name, 'ship or fit');
  return ROSTER + onlyKeyNamed([...designs, ...factions], name, 'ship, fit or faction');
}

/** The key in what `subjectNamed` gives. */
export function keyOfSubject(subject: string): string {
  return subject.replace(ROSTER, '');
}

/** The designs of a faction's roster that are there to fight. */
function rosterOf(catalog: Catalog, faction: string): Warship[] {
  return rostersOf(catalog).flatMap((roster) =>
    roster.faction?.key === faction ? roster.designs.filter(isFighter) : [],
  );
}

/** The names of the rosters that can be priced whole, by what stands for each among the ships. */
export function priceableRosters(catalog: Catalog): Map<string, string> {
  return new Map(
    rostersOf(catalog).flatMap((roster) =>
      roster.faction && rosterOf(catalog, roster.faction.key).length > 0
        ? [[ROSTER + roster.faction.key, `${rosterName(roster)} roster`]]
        : [],
    ),
  );
}

function designsNamed(catalog: Catalog, armed: ReadonlyMap<string, Warship>, name: string): Warship[] {
  const subject = subjectNamed(catalog, name);
  const key = keyOfSubject(subject);
  if (key !== subject) {
    const roster = rosterOf(catalog, key);
    if (roster.length === 0) throw new BadStudy(`the roster of ${key} has no warship`);
    return roster;
  }
  const design = armed.get(key);
  if (design && design.speed > 0) return [design];
  if (design)
    throw new BadStudy(
      `${key} cannot move, so it has no place in a fleet and its worth depends on where it stands; try it in a matchup or a scenario`,
    );
  const entry = entriesIn(catalog, 'ship').get(key) ?? entriesIn(catalog, 'fit').get(key);
  if (entry?.abstract) throw new BadStudy(`${key} is abstract, and never fights; price what extends it`);
  if (!designOf(catalog, key))
    throw new BadStudy(`${key} cannot be built with these mods; validate them to see why`);
  throw new BadStudy(`${key} is not an armed ship that can move, so fights cannot tell what it is worth`);
}

/** A priced design that is in no roster joins those that have its hull, or else every one. */
function rostersFor(catalog: Catalog, priced: readonly Warship[]): Warship[][] {
  const keys = new Set(priced.map(keyOfDesign));
  const isMeasure = (design: Warship): boolean =>
    // A fit's cost moves with its ship's, so it cannot hold the scale while that is in question.
    isFighter(design) && costOf(design) > 0 && !keys.has(design.entry.key);
  const takesPart = (design: Warship): boolean => keys.has(keyOfDesign(design)) || isMeasure(design);
  const all = rostersOf(catalog).map(({ designs }) => designs);
  const mixed = all.filter((roster) => roster.filter(takesPart).length >= LEAST_ROSTER);
  const rosters = mixed.length > 0 ? mixed : [armedDesigns(catalog)];
  const hasKey = (roster: Warship[], design: Warship): boolean =>
    roster.some((each) => keyOfDesign(each) === keyOfDesign(design));
  const hasHull = (roster: Warship[], design: Warship): boolean =>
    roster.some(({ entry }) => entry.key === design.entry.key);
  const homes = priced.map((design) => {
    const has = [hasKey, hasHull].find((test) => rosters.some((roster) => test(roster, design)));
    return rosters.filter((roster) => has?.(roster, design) ?? true);
  });
  const most = Math.max(LEAST_ROSTER, Math.floor(MOST_UNPRICED / rosters.length));
  return rosters.map((roster) => {
    const others = roster.filter((design) => isMeasure(design) && !keys.has(keyOfDesign(design)));
    const stride = Math.ceil(others.length / most);
    return [
      ...priced.filter((_, i) => homes[i].includes(roster)),
      ...others.filter((_, i) => i % stride === 0),
    ];
  });
}

/** The priced designs come first, in the order of their keys, so that the order of the names does not matter. */
export function fieldOf(catalog: Catalog, names: readonly string[]): Field<Contender> {
  const armed = new Map(armedDesigns(catalog).map((design) => [keyOfDesign(design), design]));
  const byKey = (designs: Warship[]): Map<string, Warship> =>
    new Map(designs.map((each) => [keyOfDesign(each), each]));
  const named = byKey(names.flatMap((name) => designsNamed(catalog, armed, name)));
  const priced = [...named].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, design]) => design);
  if (priced.length === 0 || priced.length > MOST_PRICED)
    throw new BadStudy(
      `name 1 to ${MOST_PRICED} ships or fits to price${priced.length > 0 ? `, and not ${priced.length}` : ''}`,
    );
  const rosters = rostersFor(catalog, priced);
  const ships = byKey([...priced, ...rosters.flat()]);
  if (ships.size < 2)
    throw new BadStudy(
      `there is no other warship with a cost to measure ${keyOfDesign(priced[0])} against; add one, or use another mod as well`,
    );
  const designs = [...ships].map(([key, ship]) => ({ ship, cost: costOf(ship), isPriced: named.has(key) }));
  if (designs.every(({ cost }) => cost === 0))
    throw new BadStudy('every ship costs 0, so nothing says what a point is; give one of them a cost');
  const numbers = new Map([...ships.keys()].map((key, i) => [key, i]));
  return {
    designs,
    rosters: rosters.map((roster) => roster.map((each) => numbers.get(keyOfDesign(each)) as number)),
  };
}
