/** Craft that abilities launch. They have a carrier as a hangar's craft do, but no hangar to go back to. */
import { mostActiveOf, type Launch } from '../../content/definitions/ability';
import { LIMITS } from '../../limits';
import { cos, degrees, sin, TURN } from '../../math/trig';
import { gapTo, hullOfUnit, isActive, takeCensus, type Battle } from '../battle';
import { doom } from '../damage/status';
import type { Hull } from '../hull';
import { ACTIVE, DESTROYED, ESCAPED } from '../state';
import { addCraft, catapult, findJammed, LAUNCH_GAP } from './hangars';

/** Craft are launched once the enemy is no more than this many seconds of their flight beyond their range. */
const FLIGHT_SECONDS = 20;

/** The active craft of each launcher. A census makes a new list of active units, and so has them counted anew. */
const broods = new WeakMap<readonly number[], Map<number, number[]>>();

export function craftOf({ active, units }: Battle, launcher: number): readonly number[] {
  let byLauncher = broods.get(active);
  if (!byLauncher) {
    broods.set(active, (byLauncher = new Map<number, number[]>()));
    for (const unit of active) {
      if (units.carrier[unit] < 0 || units.hangar[unit] >= 0) continue;
      const craft = byLauncher.get(units.carrier[unit]) ?? [];
      craft.push(unit);
      byLauncher.set(units.carrier[unit], craft);
    }
  }
  return byLauncher.get(launcher) ?? [];
}

function hullOfCraft({ rules }: Battle, { ship }: Launch): Hull {
  return rules.hulls[rules.hullNumbers.get(ship) ?? 0];
}

/** How many craft one use would launch, beside those that are out or have been called for. */
export function roomFor(battle: Battle, unit: number, effect: Launch): number {
  const hull = hullOfCraft(battle, effect);
  const out = craftOf(battle, unit).filter((craft) => hullOfUnit(battle, craft) === hull).length;
  const called = (battle.state.launches ?? []).filter(
    (call) => call.unit === unit && call.effect.ship === effect.ship,
  );
  const room = Math.min(
    effect.count,
    mostActiveOf(effect) - out - called.reduce((sum, call) => sum + call.effect.count, 0),
  );
  const vacancies = LIMITS.liveUnits - battle.live.length;
  if (room > vacancies) battle.state.crowdedAt ??= battle.state.tick;
  return Math.min(room, vacancies);
}

/** Whether the enemy is near enough for craft to be of use, or for the unit's own guns to be. */
export function isTimeToLaunch(battle: Battle, unit: number, effect: Launch): boolean {
  const enemy = battle.units.sought[unit];
  const { speed, longestRange } = hullOfCraft(battle, effect);
  const own = hullOfUnit(battle, unit);
  const reach = Math.max(longestRange + speed * FLIGHT_SECONDS, own.longestRange, own.preferredRange * 1.2);
  return isActive(battle, enemy) && gapTo(battle, unit, enemy) <= reach;
}

/** Units cannot be added while others decide, so the craft leave at the start of the next decision. */
export function callForCraft({ state }: Battle, unit: number, effect: Launch, ability: string): void {
  (state.launches ??= []).push({ unit, ability, effect });
}

/** The craft leave evenly all round the unit, on a circle that has room for them. */
function launch(battle: Battle, unit: number, effect: Launch, ability: string): void {
  const { units, rules } = battle;
  const count = roomFor(battle, unit, effect);
  const { radius } = hullOfCraft(battle, effect);
  const distance = Math.max(
    hullOfUnit(battle, unit).radius + radius + LAUNCH_GAP,
    (count * (2 * radius + LAUNCH_GAP)) / TURN,
  );
  const built: number[] = [];
  for (let i = 0; i < count; i++) {
    const craft = addCraft(battle, unit, effect.ship, `${ability}-${++units.craftLaunched[unit]}`);
    const angle = units.heading[unit] + (rules.swirl * (i + 0.5) * TURN) / count;
    const x = units.x[unit] + cos(angle) * distance;
    const y = units.y[unit] + sin(angle) * distance;
    catapult(battle, craft, { x, y, heading: degrees(angle) }, ability);
    units.tethered[craft] = Number(effect.tethered);
    built.push(craft);
  }
  if (count > 0) takeCensus(battle, built);
}

/** Tethered craft leave with a carrier that escapes, and are destroyed when it is lost in any other way. */
function cutTethers(battle: Battle): void {
  const { tethered, carrier, status, faction, lostTo } = battle.units;
  for (const craft of battle.active) {
    if (!tethered[craft]) continue;
    const home = carrier[craft];
    if (status[home] === ESCAPED) doom(battle, craft, ESCAPED, -1);
    else if (status[home] !== ACTIVE || faction[home] !== faction[craft])
      doom(battle, craft, DESTROYED, lostTo[home]);
  }
}

/** Launches the craft that have been called for. A unit that others are pressed into waits until it is clear. */
export function launchCraft(battle: Battle): void {
  const { state } = battle;
  // The list is there from the first call for craft on.
  if (!state.launches) return;
  cutTethers(battle);
  if (state.launches.length === 0) return;
  const jammed = findJammed(battle);
  const due = state.launches.filter(({ unit }) => isActive(battle, unit));
  state.launches = due.filter(({ unit }) => jammed.has(unit));
  for (const { unit, effect, ability } of due) if (!jammed.has(unit)) launch(battle, unit, effect, ability);
}
