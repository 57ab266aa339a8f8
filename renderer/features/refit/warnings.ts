import type { Catalog } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import type { UnitType } from '../../../core/content/definitions/ship';
import { energyDrainOf } from '../../../core/figures/fire';
import { counted } from '../../../core/counted';
import type { Gun } from '../../../core/sim/gun';
import { hullIn } from '../../canvas/hulls';
import { shortNumber } from '../../services/ships/figures';

/** A store that lasts this long outlasts most fights. */
const LONG_FIGHT_SECONDS = 120;

function namesOf(guns: readonly Gun[]): string {
  return [...new Set(guns.map(({ weapon }) => displayName(weapon)))].join(', ');
}

/** What a player may not have meant, in plain words. None of it keeps the fit from being used. */
export function warningsFor(catalog: Catalog, stock: UnitType, type: UnitType): string[] {
  const { guns, preferredRange, mobile, makesRuns, longestRange } = hullIn(catalog, type);
  const { capacity, recharge } = type.energy;
  const warnings: string[] = [];
  const empty = stock.mounts.length - type.mounts.length;
  if (empty > 0)
    warnings.push(
      guns.length + type.hangars.length === 0
        ? 'It has no weapons, so it cannot fight.'
        : `It has ${counted(empty, 'empty mount')}.`,
    );

  const starved = guns.filter(({ weapon }) => weapon.energy > capacity);
  if (starved.length > 0)
    warnings.push(
      `It stores ${shortNumber(capacity)} energy, which is too little ever to fire: ${namesOf(starved)}.`,
    );
  const drain = energyDrainOf(guns.filter((gun) => !starved.includes(gun)));
  const seconds = capacity / (drain - recharge);
  if (drain > recharge && seconds < LONG_FIGHT_SECONDS)
    warnings.push(
      `The guns drain the energy in ${Math.ceil(seconds)} s, and then fire more slowly${type.abilities.length > 0 ? ' and leave none for abilities' : ''}.`,
    );

  // A ship that makes runs passes through every range, and point defense waits for what comes to it.
  const aimed = guns.filter(({ role, flight }) => role !== 'point-defense' && flight !== 'laid');
  if (!mobile || makesRuns || aimed.length === 0) return warnings;
  const keeps = `At its preferred range of ${shortNumber(preferredRange)} m`;
  const short = aimed.filter(({ range }) => range < preferredRange);
  if (longestRange < preferredRange && type.hangars.length === 0) warnings.push(`${keeps}, no gun reaches.`);
  else if (short.some(({ role }) => role !== 'defense') && type.hangars.length === 0)
    warnings.push(`${keeps}, these do not reach: ${namesOf(short)}.`);
  // The captain stays out of its guns' least range, whatever it is told.
  const { range: told = preferredRange } = type.tactics;
  const blind = aimed.filter(({ weapon }) => weapon.minRange > told);
  if (blind.length > 0)
    warnings.push(
      preferredRange > told
        ? `It keeps ${shortNumber(preferredRange)} m away, since ${shortNumber(told)} m is too near for: ${namesOf(blind)}.`
        : `${keeps}, it is too near for: ${namesOf(blind)}.`,
    );
  return warnings;
}
