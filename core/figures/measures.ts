import { definitionOf, entriesIn, type Catalog, type Entry } from '../content/catalog';
import type { Definition, DefinitionIn } from '../content/definitions/kinds';
import { classOf } from '../content/definitions/ship';
import { fireOf, gunsOn, longestRangeOf } from './fire';
import { weaponFire } from '../sim/gun';
import { craftFire, effectiveHealth, timeToTopSpeed, turningCircle, valueForCost } from './ship';
import { weaponTraitsOf } from '../content/definitions/weapon-kinds';

/** A figure by which definitions of one kind are compared. */
export interface Measure<Value = Definition> {
  label: string;
  unit: string;
  help: string;
  of(value: Value, catalog: Catalog): number | undefined;
}

const SHIP: Measure<DefinitionIn['ship']>[] = [
  { label: 'Cost', unit: '', help: 'Its worth in points.', of: ({ cost }) => cost },
  {
    label: 'Damage',
    unit: '/s',
    help: 'Of the guns that bear on one close target from its best side, when every projectile hits.',
    of: (type, catalog) => fireOf(gunsOn(catalog, type)),
  },
  {
    label: 'Craft damage',
    unit: '/s',
    help: 'Of as many craft as its hangars can have out at once.',
    of: (type, catalog) => (type.hangars.length > 0 ? craftFire(catalog, type) : undefined),
  },
  {
    label: 'Reach',
    unit: 'm',
    help: 'Its longest range.',
    of: (type, catalog) => longestRangeOf(gunsOn(catalog, type)),
  },
  {
    label: 'Effective health',
    unit: '',
    help: 'The shield, and the damage that takes out a vital section when hits fall evenly along the hull.',
    of: effectiveHealth,
  },
  {
    label: 'Top speed',
    unit: 'm/s',
    help: "Its engine's speed.",
    of: (type) => (type.tag === 'ship' ? type.engine.speed : undefined),
  },
  { label: 'Time to top speed', unit: 's', help: 'From rest.', of: timeToTopSpeed },
  { label: 'Turning circle', unit: 'm', help: 'Its width at top speed, nose ahead.', of: turningCircle },
  {
    label: 'Value for cost',
    unit: '',
    help: '√(damage × effective health) for 100 points. It leaves out range, speed, ammunition and abilities.',
    of: (type, catalog) => valueForCost(catalog, type),
  },
];

const WEAPON: Measure<DefinitionIn['weapon']>[] = [
  { label: 'Damage', unit: '/s', help: 'Of one barrel, when every projectile hits.', of: weaponFire },
  { label: 'Range', unit: 'm', help: "From the muzzle to the target's hull.", of: ({ range }) => range },
  { label: 'Reload', unit: 's', help: "Between one barrel's shots.", of: ({ reload }) => reload },
  {
    label: 'Speed',
    unit: 'm/s',
    help: 'Of a projectile.',
    of: (weapon) => (weaponTraitsOf(weapon).instant ? undefined : weapon.speed),
  },
  {
    label: 'Ammunition lasts',
    unit: 's',
    help: 'With one barrel firing all the time.',
    of: ({ ammo, reload }) => (ammo === undefined ? undefined : ammo * reload),
  },
];

const TURRET: Measure<DefinitionIn['turret']>[] = [
  {
    label: 'Damage',
    unit: '/s',
    help: 'Of all its barrels, when every projectile hits.',
    of({ weapon, barrels }, catalog) {
      const fired = definitionOf(catalog, 'weapon', weapon);
      return fired && weaponFire(fired) * barrels;
    },
  },
  {
    label: 'Range',
    unit: 'm',
    help: "Its weapon's.",
    of: ({ weapon }, catalog) => definitionOf(catalog, 'weapon', weapon)?.range,
  },
  { label: 'Barrels', unit: '', help: 'They fire in turn.', of: ({ barrels }) => barrels },
  { label: 'Turn rate', unit: '°/s', help: 'How fast it pivots.', of: ({ turnRate }) => turnRate },
];

/** The derived figures of the kinds that fight. */
export const MEASURES: Partial<Record<Entry['space'], Measure[]>> = {
  ship: SHIP,
  weapon: WEAPON,
  turret: TURRET,
};

/** What a definition is compared within: a ship's class, a weapon's kind, or else its element. */
export function groupOf(value: Definition): string {
  if (value.tag === 'ship') return classOf(value);
  return value.tag === 'weapon' ? value.kind : value.tag;
}

export type Sound = Entry & { value: Definition };

/** The other definitions of its group. */
export function peersOf(catalog: Catalog, { space, key, value }: Sound): Sound[] {
  const group = groupOf(value);
  return [...entriesIn(catalog, space).values()].filter(
    (entry): entry is Sound =>
      entry.key !== key && entry.value !== undefined && groupOf(entry.value) === group,
  );
}
