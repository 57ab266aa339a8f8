import { definitionOf, entriesIn, type Catalog, type Entry } from '../content/catalog';
import type { Definition, DefinitionIn } from '../content/definitions/kinds';
import { firingCycleOf, payloadOf, shotDamageOf } from '../content/definitions/rate-of-fire';
import { geometryOf } from '../content/geometry';
import { classOf, deathBlastRadiusOf } from '../content/definitions/ship';
import {
  BARE_MOUNT,
  energyDrainOf,
  fireOf,
  gunsOn,
  longestRangeOf,
  sustainedFireOf,
  weaponsIn,
} from './fire';
import {
  AGAINST_LAYERS,
  BLAST_RADIUS,
  ENERGY_DRAIN,
  MINE_DAMAGE,
  MINES,
  MINIMUM_RANGE,
  unlessZero,
} from './gun-measures';
import { gunOf, type Gun } from '../sim/gun';
import { craftFire, craftOut, effectiveHealth, timeToTopSpeed, turningCircle, valueForCost } from './ship';
import { weaponTraitsOf } from '../content/definitions/weapon-kinds';
import type { Measure } from './measure';

export type { Measure };

/** Whether a figure is worth showing for a definition. */
export function isTelling(measure: Measure, value: Definition, catalog: Catalog): boolean {
  return measure.matters?.(value, catalog) !== false && measure.of(value, catalog) !== undefined;
}

/** Figures of guns, as those of something that has guns. */
function ofGuns<Value>(
  gunsOf: (value: Value, catalog: Catalog) => Gun[],
  measures: Measure<readonly Gun[]>[],
): Measure<Value>[] {
  return measures.map((measure) => ({
    ...measure,
    of: (value, catalog) => measure.of(gunsOf(value, catalog), catalog),
    matters: (value, catalog) => measure.matters?.(gunsOf(value, catalog), catalog) ?? true,
  }));
}

function shipGuns(type: DefinitionIn['ship'], catalog: Catalog): Gun[] {
  return gunsOn(catalog, type);
}

const SHIP: Measure<DefinitionIn['ship']>[] = [
  { label: 'Cost', unit: '', help: 'Its worth in points.', of: ({ cost }) => cost },
  {
    label: 'Damage',
    unit: '/s',
    help: 'Of the guns that bear on one target from its best side, when every projectile hits.',
    of: (type, catalog) => fireOf(gunsOn(catalog, type)),
  },
  ...ofGuns(shipGuns, AGAINST_LAYERS),
  {
    label: 'Sustained damage',
    unit: '/s',
    help: 'The same once its energy has run down, and its guns live on the recharge.',
    of: (type, catalog) => sustainedFireOf(gunsOn(catalog, type), type.energy),
    matters: (type, catalog) => energyDrainOf(gunsOn(catalog, type)) > 0,
  },
  ...ofGuns(shipGuns, [ENERGY_DRAIN]),
  {
    label: 'Energy recharge',
    unit: '/s',
    help: 'What its guns and abilities have to share.',
    of: (type, catalog) => (energyDrainOf(gunsOn(catalog, type)) > 0 ? type.energy.recharge : undefined),
  },
  {
    label: 'Energy lasts',
    unit: 's',
    help: 'From a full store, with every gun firing.',
    of(type, catalog) {
      const shortfall = energyDrainOf(gunsOn(catalog, type)) - type.energy.recharge;
      return shortfall > 0 ? type.energy.capacity / shortfall : undefined;
    },
  },
  {
    label: 'Craft damage',
    unit: '/s',
    help: 'Of as many craft as its hangars and abilities can have out at once.',
    of: (type, catalog) => (craftOut(catalog, type).length > 0 ? craftFire(catalog, type) : undefined),
  },
  {
    label: 'Reach',
    unit: 'm',
    help: 'Its longest range.',
    of: (type, catalog) => longestRangeOf(gunsOn(catalog, type)),
  },
  ...ofGuns(shipGuns, [MINIMUM_RANGE, BLAST_RADIUS, MINES, MINE_DAMAGE]),
  {
    label: 'Effective health',
    unit: '',
    help: 'The shield, and the damage that takes out a vital section when hits fall evenly along the hull.',
    of: effectiveHealth,
  },
  {
    label: 'Shield arc',
    unit: '°',
    help: 'The width that its shield covers.',
    of: ({ shield }) => (shield.capacity > 0 && shield.arc < 360 ? shield.arc : undefined),
  },
  { label: 'Sensor range', unit: 'm', help: 'How far it sees.', of: ({ sensors }) => sensors.range },
  {
    label: 'Death blast',
    unit: '',
    help: 'The damage at its centre when it is destroyed.',
    of: ({ hull }) => unlessZero(hull.deathBlast),
  },
  {
    label: 'Death blast radius',
    unit: 'm',
    help: 'Where that damage has fallen to none.',
    of: (type) => (type.hull.deathBlast > 0 ? deathBlastRadiusOf(type, geometryOf(type).radius) : undefined),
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
    help: '√(sustained damage × effective health) for 100 points. It leaves out range, speed, ammunition, mines and abilities.',
    of: (type, catalog) => valueForCost(catalog, type),
  },
];

const ONE_GUN = [MINIMUM_RANGE, BLAST_RADIUS, ENERGY_DRAIN, MINES, MINE_DAMAGE];

function weaponGun(weapon: DefinitionIn['weapon'], catalog: Catalog): Gun[] {
  return [gunOf(BARE_MOUNT, undefined, weapon, -1, weaponsIn(catalog))];
}

const WEAPON: Measure<DefinitionIn['weapon']>[] = [
  {
    label: 'Damage',
    unit: '/s',
    help: 'Of one barrel, when every projectile hits.',
    of: (weapon, catalog) => fireOf(weaponGun(weapon, catalog)),
  },
  ...ofGuns(weaponGun, AGAINST_LAYERS),
  {
    label: 'Damage a burst',
    unit: '',
    help: 'Of all that it fires between two reloads.',
    of: (weapon, catalog) => shotDamageOf(payloadOf(weapon, weaponsIn(catalog))) * weapon.burst,
    matters: ({ burst, split }) => burst > 1 || split.weapon !== undefined,
  },
  { label: 'Range', unit: 'm', help: "From the muzzle to the target's hull.", of: ({ range }) => range },
  {
    label: 'Reload',
    unit: 's',
    help: "Between one barrel's shots, or its bursts.",
    of: ({ reload }) => reload,
  },
  {
    label: 'Firing cycle',
    unit: 's',
    help: 'Its wind-up, burst, beam and reload together.',
    of: (weapon) => firingCycleOf(weapon).cycle,
    matters: (weapon) => firingCycleOf(weapon).cycle > weapon.reload,
  },
  {
    label: 'Speed',
    unit: 'm/s',
    help: 'Of a projectile.',
    of: (weapon) =>
      weaponTraitsOf(weapon).instant || weaponTraitsOf(weapon).laid ? undefined : weapon.speed,
  },
  {
    label: 'Ammunition lasts',
    unit: 's',
    help: 'With one barrel firing all the time.',
    of: (weapon) => weapon.ammo && (weapon.ammo * firingCycleOf(weapon).cycle) / weapon.burst,
  },
  ...ofGuns(weaponGun, ONE_GUN),
];

function turretGun(turret: DefinitionIn['turret'], catalog: Catalog): Gun[] {
  const weapon = definitionOf(catalog, 'weapon', turret.weapon);
  return weapon ? [gunOf(BARE_MOUNT, turret, weapon, -1, weaponsIn(catalog))] : [];
}

const TURRET: Measure<DefinitionIn['turret']>[] = [
  {
    label: 'Damage',
    unit: '/s',
    help: 'Of all its barrels, when every projectile hits.',
    of(turret, catalog) {
      const guns = turretGun(turret, catalog);
      return guns.length > 0 ? fireOf(guns) : undefined;
    },
  },
  ...ofGuns(turretGun, AGAINST_LAYERS),
  {
    label: 'Range',
    unit: 'm',
    help: "Its weapon's.",
    of: ({ weapon }, catalog) => definitionOf(catalog, 'weapon', weapon)?.range,
  },
  { label: 'Barrels', unit: '', help: 'They fire in turn.', of: ({ barrels }) => barrels },
  { label: 'Turn rate', unit: '°/s', help: 'How fast it pivots.', of: ({ turnRate }) => turnRate },
  ...ofGuns(turretGun, ONE_GUN),
];

/** The derived figures of the kinds that fight. */
export const MEASURES: Partial<Record<Entry['space'], Measure[]>> = {
  ship: SHIP,
  weapon: WEAPON,
  turret: TURRET,
};

/** What a definition is compared within: a ship's built-in class, a weapon's kind, or else its element. */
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
