import type { Environment, Hazards } from '../../content/definitions/environment';
import { length } from '../../math/vector';
import { hullOfUnit, type Battle } from '../battle';
import { DECISION } from '../clock';
import { isHazard } from '../rules';
import { senses } from '../sensors/sight';
import { harm } from './damage';

/** Farther than any two units can be apart. A save cannot hold Infinity. */
export const CLEAR_SIGHT = 1e12;

/** Debris does its damage for each this many m/s over the safe speed. */
const DEBRIS_SPEED = 100;

export function environmentOf({ setup, state }: Battle): Environment | undefined {
  return state.environment === undefined ? undefined : setup.environments[state.environment];
}

function feel(battle: Battle, unit: number, { sensorRange = CLEAR_SIGHT, debris, safeSpeed }: Hazards): void {
  const { sight, vx, vy } = battle.units;
  sight[unit] = Math.min(sight[unit], sensorRange);
  harm(
    battle,
    unit,
    (debris * DECISION * (length(vx[unit], vy[unit]) - safeSpeed)) / DEBRIS_SPEED,
    'debris',
    -1,
  );
}

/** Nebulas shorten sight and debris damages fast ships, all over the table or inside a piece of scenery. */
export function feelEnvironment(battle: Battle): void {
  const { rules, space } = battle;
  const environment = environmentOf(battle);
  if (rules.zones.length === 0 && !(environment && isHazard(environment))) return;
  const { x, y, sight } = battle.units;
  for (const unit of battle.present) {
    sight[unit] = CLEAR_SIGHT;
    if (environment) feel(battle, unit, environment);
    for (let i = space.zones.search(x[unit], y[unit], x[unit], y[unit]) - 1; i >= 0; i--) {
      const zone = rules.zones[space.zones.found[i]];
      if (length(zone.x - x[unit], zone.y - y[unit]) <= zone.radius) feel(battle, unit, zone);
    }
  }
}

/** Whether a unit can target another: its side's sensors have it, and no nebula around either of them is too thick. */
export function sees(battle: Battle, unit: number, other: number): boolean {
  const { x, y, sight } = battle.units;
  const { hasSensors, hasCloaks } = battle.rules;
  if ((hasSensors || hasCloaks) && !senses(battle, unit, other)) return false;
  const range = Math.min(sight[unit], sight[other]);
  return (
    range === CLEAR_SIGHT ||
    length(x[other] - x[unit], y[other] - y[unit]) <= range + hullOfUnit(battle, other).radius
  );
}
