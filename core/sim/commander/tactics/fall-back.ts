/** Taking a ship out of the enemy's fire, when the fleet loses less by its absence than by what is being done to it. */
import { bestOf } from '../best';
import { nearestEnemy, type Squad } from '../squads';
import { toughnessOf, type Ship } from '../view';
import type { Decision, Tactic } from './tactic';

/** Metres beyond the enemy's range to which a ship backs away. */
const MARGIN = 300;
/** The share of the fire that it escapes which then falls on the others. */
const PASSED_ON = 0.5;
/** It goes when that saves this many times what its own guns would gain. */
const WORTH_GOING = 1.4;

/** It backs away with its guns toward the enemy, to where the longest gun that is on it no longer reaches. */
export function backAway(ship: Ship, squad: Squad, reason: Decision['reason']): Decision {
  const reachOf = ({ guns }: Ship): number =>
    guns.reduce((most, { gun, target }) => (target === ship.unit ? Math.max(most, gun.range) : most), 0);
  const fireOf = ({ guns }: Ship): number =>
    guns.reduce((sum, { fire, target }) => sum + (target === ship.unit ? fire : 0), 0);
  const enemy = bestOf(squad.enemies, fireOf, 0) ?? nearestEnemy(squad, ship);
  const range = Math.round((reachOf(enemy) || enemy.hull.longestRange) + MARGIN);
  return {
    task: 'fall-back',
    reason,
    target: enemy.unit,
    order: { tag: 'attack', target: enemy.unit, range },
  };
}

function isBetterOffAway(ship: Ship, squad: Squad): boolean {
  if (ship.incoming === 0 || squad.ships.length < 2) return false;
  const enemy = squad.enemies.find(({ unit }) => unit === ship.target) ?? nearestEnemy(squad, ship);
  // The fire that it escapes falls on the others.
  const saved =
    ship.incoming * (ship.worth / toughnessOf(ship) - (PASSED_ON * squad.threat) / squad.toughness);
  return saved > (WORTH_GOING * ship.threat * enemy.worth) / toughnessOf(enemy);
}

export const fallBack: Tactic =
  ({ squad }) =>
  (ship) =>
    isBetterOffAway(ship, squad) ? backAway(ship, squad, 'wounded') : undefined;
