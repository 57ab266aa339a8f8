/** A hull with one of its fits, or with none, as the generators see it. */
import { definitionOf, entriesIn, type Catalog, type Entry } from '../../content/catalog';
import { launchesOf } from '../../content/definitions/ability';
import { classOf, type UnitType } from '../../content/definitions/ship';
import type { Weapon } from '../../content/definitions/weapon';
import { fitsOf } from '../../content/fits/choices';
import { designOf, serves } from '../../content/fits/designs';
import { geometryOf } from '../../content/geometry';
import { memoize } from '../../memoize';
import { designKeyOf, resolveUnit } from '../resolve-unit';

/** The keys of a hull and of its fit. Without a fit it is the stock ship. */
export interface Design {
  type: string;
  fit?: string;
}

export interface Warship {
  /** Tells it from the hull's other fits. A stock ship has its hull's key. */
  key: string;
  /** The hull. */
  entry: Entry<'ship'>;
  fit?: Entry<'fit'>;
  /** The hull with the fit on it. */
  type: UnitType;
  /** At least 1, so that a budget runs out. */
  cost: number;
  radius: number;
  /** 0 for what cannot move. */
  speed: number;
  range: number;
  isArmed: boolean;
}

export type ShipFilter = (ship: Warship) => boolean;

export const isWarship: ShipFilter = ({ isArmed, speed }) => isArmed && speed > 0;
export const isTransport: ShipFilter = ({ isArmed, speed, type }) =>
  speed > 0 && (!isArmed || classOf(type) === 'transport');
export const isStation: ShipFilter = ({ isArmed, type }) => isArmed && type.tag === 'station';
export const isBase: ShipFilter = ({ type }) => type.tag === 'base';

export const cheapestFirst = (a: Warship, b: Warship): number => a.cost - b.cost;

/** The definitions that a scenario with this ship names. */
export function entriesOf({ entry, fit }: Warship): Entry[] {
  return fit ? [entry, fit] : [entry];
}

export function weaponsOf(catalog: Catalog, { mounts }: UnitType): Weapon[] {
  return mounts.flatMap(({ turret, weapon }) => {
    const key = weapon ?? definitionOf(catalog, 'turret', turret ?? '')?.weapon ?? '';
    return definitionOf(catalog, 'weapon', key) ?? [];
  });
}

/** How far its own guns do damage. It is 0 when none does. */
function rangeOf(catalog: Catalog, type: UnitType): number {
  return Math.max(0, ...weaponsOf(catalog, type).map(({ damage, range }) => (damage > 0 ? range : 0)));
}

function hasArmedCraft(catalog: Catalog, { hangars, abilities }: UnitType): boolean {
  const launches = launchesOf(abilities, (key) => definitionOf(catalog, 'ability', key));
  return [...hangars.filter(({ stock }) => stock > 0), ...launches].some(({ ship }) => {
    const craft = definitionOf(catalog, 'ship', ship);
    return craft !== undefined && rangeOf(catalog, craft) > 0;
  });
}

function resolveWarship(catalog: Catalog, design: Design): Warship | undefined {
  const entry = entriesIn(catalog, 'ship').get(design.type);
  const fit = entriesIn(catalog, 'fit').get(design.fit ?? '');
  const type = resolveUnit(catalog, design);
  if (!entry || !type || (design.fit && !(fit?.value && serves(catalog, fit.value, design.type))))
    return undefined;
  const range = rangeOf(catalog, type);
  return {
    key: designKeyOf(design),
    entry,
    fit,
    type,
    cost: Math.max(1, type.cost),
    radius: geometryOf(type).radius,
    speed: type.tag === 'ship' && type.engine.acceleration > 0 ? type.engine.speed : 0,
    range,
    isArmed: range > 0 || hasArmedCraft(catalog, type),
  };
}

const knownIn = memoize<Catalog, Map<string, Warship | undefined>>(() => new Map());

/** Nothing when the hull or the fit is missing or has errors, or the fit is another hull's. A design is one object. */
export function warshipFor(catalog: Catalog, { type, fit }: Design): Warship | undefined {
  const known = knownIn(catalog);
  const key = designKeyOf({ type, fit });
  if (!known.has(key)) known.set(key, resolveWarship(catalog, { type, fit }));
  return known.get(key);
}

/** For the key of a ship, or of a fit on its own hull. */
export function warshipByKey(catalog: Catalog, key: string): Warship | undefined {
  const design = designOf(catalog, key);
  return design && warshipFor(catalog, design);
}

/** The stock ship, and then the hull with each of its fits. */
export function designsOfHull(catalog: Catalog, type: string): Warship[] {
  return [undefined, ...fitsOf(catalog, type)].flatMap(
    (fit) => warshipFor(catalog, { type, fit: fit?.key }) ?? [],
  );
}
