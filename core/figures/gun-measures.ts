/** The figures of guns. Each is left out where it would say nothing, so a plain gun has few. */
import { factorAgainst, LAYERS, shotDamageOf } from '../content/definitions/rate-of-fire';
import type { Gun } from '../sim/gun';
import { energyDrainOf, fireOf } from './fire';
import type { Measure } from './measure';

export function unlessZero(figure: number): number | undefined {
  return figure === 0 ? undefined : figure;
}

function greatest(guns: readonly Gun[], figureOf: (gun: Gun) => number): number | undefined {
  return unlessZero(guns.reduce((most, gun) => Math.max(most, figureOf(gun)), 0));
}

function hasFactors({ payload }: Gun): boolean {
  return LAYERS.some((layer) => factorAgainst(payload.weapon, layer) !== 1);
}

export const AGAINST_LAYERS: Measure<readonly Gun[]>[] = LAYERS.map((layer) => ({
  label: `Against ${layer}`,
  unit: '/s',
  help: `The damage a second, with each weapon's vs-${layer}.`,
  of: (guns) => fireOf(guns, layer),
  matters: (guns) => guns.some(hasFactors),
}));

export const ENERGY_DRAIN: Measure<readonly Gun[]> = {
  label: 'Energy drain',
  unit: '/s',
  help: 'When every barrel fires as fast as it can.',
  of: (guns) => unlessZero(energyDrainOf(guns)),
};

export const MINIMUM_RANGE: Measure<readonly Gun[]> = {
  label: 'Minimum range',
  unit: 'm',
  help: 'The greatest distance within which a gun holds its fire.',
  of: (guns) => greatest(guns, ({ minRange }) => minRange),
};

export const BLAST_RADIUS: Measure<readonly Gun[]> = {
  label: 'Blast radius',
  unit: 'm',
  help: 'Of the widest blast. The damage figures count only one target in it.',
  of: (guns) => greatest(guns, ({ payload }) => payload.weapon.blastRadius),
};

function minesAtOnce({ laid, weapon, shotsPerSecond }: Gun): number {
  const shots = Math.min(weapon.ammo ?? Infinity, Math.ceil(weapon.lifetime * shotsPerSecond));
  return laid ? shots * weapon.pellets : 0;
}

export const MINES: Measure<readonly Gun[]> = {
  label: 'Mines',
  unit: '',
  help: 'The most that can lie in space at once, by ammunition, rate of fire and lifetime.',
  of: (guns) => unlessZero(guns.reduce((sum, gun) => sum + minesAtOnce(gun), 0)),
};

export const MINE_DAMAGE: Measure<readonly Gun[]> = {
  label: 'Mine damage',
  unit: '',
  help: 'What the strongest mine does to the ship that sets it off, at the distance of its fuse.',
  of: (guns) =>
    greatest(guns, ({ laid, payload, weapon }) => (laid ? shotDamageOf(payload) / weapon.pellets : 0)),
};
