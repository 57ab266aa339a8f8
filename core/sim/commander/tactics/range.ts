/** Attacking from the range at which a ship does the most harm for what it takes. */
import { distance } from '../../../math/vector';
import { bestOf } from '../best';
import type { Squad } from '../squads';
import { gapBetween, type Ship } from '../view';
import { attackOn, chooseTarget, killRate } from './focus';
import type { Tactic } from './tactic';

/** The distances that are tried, as shares of each gun's range. */
const RANGE_SHARES = [0.92, 0.6, 0.3];
/** Besides those that fight it, a ship heeds this many enemies. Each turns on one of the squad with this chance. */
const HEEDED = 8;
const TURNING = 0.2;
/** How many times the harm that a ship takes counts, against the harm that it does. */
const CAUTION = 1.6;
/** What it does from its present range counts this many times, so that it does not waver. */
const STAYING = 1.05;

export function chooseRange(ship: Ship, target: Ship, { enemies, ships }: Squad): number | undefined {
  const apart = distance(ship, target) + 1e-9;
  const dangers = enemies.filter((enemy, i) => i < HEEDED || enemy === target || enemy.target === ship.unit);
  const scoreOf = (range: number): number => {
    const share = (range + target.hull.radius) / apart;
    const x = target.x + (ship.x - target.x) * share;
    const y = target.y + (ship.y - target.y) * share;
    let taken = 0;
    for (const enemy of dangers) {
      const chance = enemy.target === ship.unit ? 1 : TURNING / ships.length;
      taken += chance * killRate(enemy, ship, gapBetween(enemy, { x, y, hull: ship.hull }));
    }
    const dealt = killRate(ship, target, range) * (range === ship.range ? STAYING : 1);
    return dealt > 0 ? target.worth * dealt - CAUTION * ship.worth * taken : -Infinity;
  };
  const ranges = ship.guns.flatMap(({ gun }) => RANGE_SHARES.map((share) => Math.round(gun.range * share)));
  return bestOf(new Set(ranges), scoreOf);
}

export const keepRange: Tactic =
  ({ squad, aims }) =>
  (ship) => {
    const enemy = chooseTarget(ship, squad);
    return enemy && attackOn(ship, enemy, aims, chooseRange(ship, enemy, squad));
  };
