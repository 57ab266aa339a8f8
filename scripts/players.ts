/** Ways to play a skirmish, by nothing but the commands that the battle screen gives. */
import { distance, meanOf, type Point } from '../core/math/vector';
import { hullOfUnit, secondsOf, type Battle } from '../core/sim/battle';
import { ticksIn } from '../core/sim/clock';
import type { Command } from '../core/sim/commands';
import { areHostile } from '../core/sim/hostility';
import { attackFrom } from '../core/sim/player/kept-range';
import { isOwn } from '../core/sim/player/seats';
import { sideSees } from '../core/sim/sensors/sight';

/** It is asked before each tick of one battle. */
export type Player = (battle: Battle) => Command[];

/** No person clicks faster than this for long. */
const SECONDS_A_CLICK = 3;
/** After this many seconds, the fleet waits no more for the enemy. */
const PATIENCE = 60;

/** What Select all takes. */
function fleetOf(battle: Battle): number[] {
  return battle.active.filter((unit) => isOwn(battle, unit) && battle.units.carrier[unit] < 0);
}

/** Select all and Hold. When the enemy comes into range, attack its nearest ship from long range, and then the next. */
function holdThenFocus(): Player {
  let isFighting = false;
  return (battle) => {
    const { units, rules, state } = battle;
    if (state.tick % ticksIn(SECONDS_A_CLICK) !== 0) return [];
    const fleet = fleetOf(battle);
    if (state.tick === 0) return [{ type: 'order', units: fleet, order: { tag: 'hold' }, queue: false }];
    const placeOf = (unit: number): Point => ({ x: units.x[unit], y: units.y[unit] });
    const enemies = battle.active.filter(
      (unit) => areHostile(battle, rules.player, units.faction[unit]) && sideSees(battle, rules.player, unit),
    );
    if (fleet.length === 0 || enemies.length === 0) return [];
    const middle = meanOf(fleet.map(placeOf));
    const [target] = enemies.sort((a, b) => distance(middle, placeOf(a)) - distance(middle, placeOf(b)));
    const isInRange = (unit: number): boolean =>
      distance(placeOf(unit), placeOf(target)) <
      Math.max(hullOfUnit(battle, unit).preferredRange, hullOfUnit(battle, target).preferredRange);
    isFighting ||= secondsOf(battle) >= PATIENCE || fleet.some(isInRange);
    if (!isFighting) return [];
    return attackFrom('long', { units: fleet, target, queue: false }, (unit) => hullOfUnit(battle, unit));
  };
}

export const PLAYERS = {
  crews: () => () => [],
  commander: () => (battle) =>
    battle.state.tick === 0 ? [{ type: 'delegate', units: fleetOf(battle) }] : [],
  orders: holdThenFocus,
} satisfies Record<string, () => Player>;
