/** The figures by which a player compares fits, and what an upgrade does to them. */
import { definitionOf, type Catalog } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import { LAYERS } from '../../../core/content/definitions/rate-of-fire';
import type { UnitType } from '../../../core/content/definitions/ship';
import { sectionsOf } from '../../../core/content/geometry';
import { energyDrainOf, fireOf, gunsOn, longestRangeOf } from '../../../core/figures/fire';
import { craftFire } from '../../../core/figures/ship';
import { total } from '../../../core/report/tally';
import type { Gun } from '../../../core/sim/gun';
import { INK } from '../../canvas/colors';
import { shortNumber } from '../../services/ships/figures';

export const LAYER_COLORS = { shield: INK.shield, armor: INK.gold, hull: INK.good };

export interface Rating {
  label: string;
  unit: string;
  color: string;
  /** Whether less of it is better. */
  isBurden?: boolean;
  /** Bars with the same word here have one scale, so that they can be compared. */
  scale?: string;
  of(type: UnitType, guns: readonly Gun[], catalog: Catalog): number;
}

const engineOf = (type: UnitType, field: 'speed' | 'acceleration' | 'turnRate'): number =>
  type.tag === 'ship' ? type.engine[field] : 0;

export const RATINGS: Record<string, Rating[]> = {
  Firepower: [
    ...LAYERS.map((layer): Rating => ({
      label: `Against ${layer}`,
      unit: '/s',
      color: LAYER_COLORS[layer],
      scale: 'fire',
      of: (_, guns) => fireOf(guns, layer),
    })),
    {
      label: 'Craft damage',
      unit: '/s',
      color: INK.fire,
      of: (type, _, catalog) => craftFire(catalog, type),
    },
    { label: 'Range', unit: ' m', color: INK.fire, of: (_, guns) => longestRangeOf(guns) },
  ],
  Defense: [
    { label: 'Shield', unit: '', color: INK.shield, of: ({ shield }) => shield.capacity },
    {
      label: 'Armor',
      unit: '',
      color: INK.gold,
      of: (type) => total(sectionsOf(type), ({ armor }) => armor),
    },
    {
      label: 'Hull',
      unit: '',
      color: INK.good,
      of: (type) => total(sectionsOf(type), ({ health }) => health),
    },
  ],
  'Drive and energy': [
    { label: 'Speed', unit: ' m/s', color: INK.accent, of: (type) => engineOf(type, 'speed') },
    { label: 'Turn rate', unit: '°/s', color: INK.accent, of: (type) => engineOf(type, 'turnRate') },
    {
      label: 'Energy made',
      unit: '/s',
      color: INK.energy,
      scale: 'energy',
      of: ({ energy }) => energy.recharge,
    },
    {
      label: 'Energy for guns',
      unit: '/s',
      color: INK.energy,
      isBurden: true,
      scale: 'energy',
      of: (_, guns) => energyDrainOf(guns),
    },
  ],
};

export function ratingsOf(catalog: Catalog, type: UnitType): Map<Rating, number> {
  const guns = gunsOn(catalog, type);
  return new Map(
    Object.values(RATINGS)
      .flat()
      .map((rating) => [rating, rating.of(type, guns, catalog)]),
  );
}

/** Such as "+12" or "−0.5". It is empty for a difference that the figures would not show. */
export function difference(value: number, from: number): string {
  const size = shortNumber(Math.abs(value - from));
  return size === '0' ? '' : (value > from ? '+' : '−') + size;
}

/** What else an upgrade can change, as a label, a unit and a value. */
const DETAILS: [string, string, (type: UnitType) => number][] = [
  ['Shield recharge', '/s', ({ shield }) => shield.recharge],
  ['Shield delay', ' s', ({ shield }) => shield.delay],
  ['Acceleration', ' m/s²', (type) => engineOf(type, 'acceleration')],
  ['Energy store', '', ({ energy }) => energy.capacity],
  ['Craft aboard', '', ({ hangars }) => total(hangars, ({ stock }) => stock)],
  ['Craft out at once', '', ({ hangars }) => total(hangars, ({ maxActive }) => maxActive)],
  ['Crew', '', ({ hull }) => hull.crew],
  ['Mass', ' t', ({ hull }) => hull.mass],
  ['Gunnery', '%', ({ skills }) => 100 * (skills.weaponry ?? 0)],
  ['Crew tactics', '%', ({ skills }) => 100 * (skills.tactics ?? 0)],
  ['Cargo handling', '%', ({ skills }) => 100 * (skills.cargo ?? 0)],
];

/** And what is better said whole than as a difference. */
const STATEMENTS: ((type: UnitType) => string | undefined)[] = [
  ({ shield: { arc } }) =>
    arc < 360 ? `Shield covers only ${shortNumber(arc)}°` : 'Shield covers all sides',
  ({ sensors }) => `Sees through cloaks from ${shortNumber(sensors.detection)} m`,
  ({ sensors: { range } }) => (range === undefined ? undefined : `Sees ${shortNumber(range)} m`),
  ({ hull }) =>
    hull.deathBlast ? `Explodes for ${shortNumber(hull.deathBlast)} when destroyed` : 'Does not explode',
  ({ hull: { cargo } }) => (cargo === undefined ? undefined : `Holds ${shortNumber(cargo)} t`),
  ({ hangars: [first] }) => first && `Launches every ${shortNumber(first.interval)} s`,
  ({ hangars: [first] }) => first && `Re-arms craft in ${shortNumber(first.rearm)} s`,
  ({ tactics }) => (tactics.retreats ? 'May retreat' : 'Never retreats'),
  ({ tactics: { role } }) => role && `Fights as ${role}`,
  ({ tactics: { range } }) => (range === undefined ? undefined : `Keeps ${shortNumber(range)} m away`),
];

/** In plain words, how one ship differs from another of the same hull. */
export function changesBetween(catalog: Catalog, before: UnitType, after: UnitType): string[] {
  const was = ratingsOf(catalog, before);
  const figures = [
    ...[...ratingsOf(catalog, after)].map(
      ([rating, value]) => [rating.label, rating.unit, difference(value, was.get(rating) ?? 0)] as const,
    ),
    ...DETAILS.map(([label, unit, of]) => [label, unit, difference(of(after), of(before))] as const),
  ];
  return [
    ...after.abilities
      .filter((key) => !before.abilities.includes(key))
      .map((key) => `Ability: ${displayName(definitionOf(catalog, 'ability', key) ?? { id: key })}`),
    ...figures.flatMap(([label, unit, change]) => (change ? `${label} ${change}${unit}` : [])),
    ...STATEMENTS.flatMap((say) => (say(after) === say(before) ? [] : (say(after) ?? []))),
  ];
}
