/** A side fires to disable a unit that its objectives need alive, or that one of its ships is ordered to capture. */
import { hullOfUnit, type Battle } from '../battle';
import { ACTIVE } from '../state';
import { ALIVE, CAPTURED, CLAIMED_BY_SEVERAL, UNHARMED } from './capture-terms';
import { healthShare, statOf } from './stats';

/** Under this share of its health a base is disabled, and so is a unit that is fired on to disable it. */
export const HOLDS_OUT = 0.25;
/** Fire to disable leaves this share of a unit's health, and of each vital section's. */
const LEFT_STANDING = 0.1;

/** What the side of one unit needs of another, or 0. */
export function needOf({ units, rules }: Pick<Battle, 'units' | 'rules'>, by: number, unit: number): number {
  const { need, claimedBy, faction } = units;
  if (by < 0 || (need[unit] === 0 && claimedBy[unit] === -1)) return 0;
  const side = rules.sides[faction[by]];
  if (claimedBy[unit] === side || claimedBy[unit] === CLAIMED_BY_SEVERAL) return CAPTURED;
  return rules.hero < 0 || side === rules.sides[rules.hero] ? need[unit] : 0;
}

/** Whether one unit takes care not to destroy another. An order to attack a hulk overrides that. */
export function spares(battle: Battle, by: number, unit: number): boolean {
  return needOf(battle, by, unit) !== 0 && !isToldToFinish(battle, by, unit);
}

/** Whether a unit is carrying out an order to attack a hulk: its own, its leader's or its carrier's. */
function isToldToFinish({ units }: Battle, unit: number, hulk: number): boolean {
  return units.finishing[unit] === 1 && units.ordered[unit] === hulk && units.status[hulk] !== ACTIVE;
}

/** Whether a unit holds its fire on an enemy that must stay in action. An order to attack overrides that. */
export function leavesAlone(battle: Battle, by: number, unit: number): boolean {
  return (
    battle.units.need[unit] === UNHARMED &&
    battle.units.ordered[by] !== unit &&
    needOf(battle, by, unit) === UNHARMED
  );
}

export function firesToDisable(battle: Battle, by: number, unit: number): boolean {
  const need = needOf(battle, by, unit);
  return need >= ALIVE || (need === UNHARMED && battle.units.ordered[by] === unit);
}

/** The most health that one hit may take from a section. */
export function mostTaken(battle: Battle, by: number, unit: number, section: number): number {
  const left = battle.sections.health[battle.units.firstSection[unit] + section];
  if (!spares(battle, by, unit)) return left;
  const { sections, health } = hullOfUnit(battle, unit);
  const kept = sections[section].vital ? sections[section].health * LEFT_STANDING : 0;
  return Math.max(0, Math.min(left - kept, statOf(battle, unit, 'hull') - health * LEFT_STANDING));
}

/** How many of a unit's people one hit may kill. */
export function mostKilled(battle: Battle, by: number, unit: number): number {
  return Math.max(0, battle.units.crew[unit] - Number(spares(battle, by, unit)));
}

/** Whether a unit is hurt enough, as a whole or in a vital section, for fire to disable to have done its work. */
export function isBeatenDown(battle: Battle, unit: number): boolean {
  const first = battle.units.firstSection[unit];
  return (
    healthShare(battle, unit) < HOLDS_OUT ||
    hullOfUnit(battle, unit).sections.some(
      ({ vital, health }, i) => vital && battle.sections.health[first + i] < health * HOLDS_OUT,
    )
  );
}
