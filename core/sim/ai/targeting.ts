import { gapTo, hullOfUnit, idOfUnit, isActive, secondsOf, type Battle } from '../battle';
import { startsSecond } from '../clock';
import { HULKS } from '../enemies';
import { areHostile } from '../hostility';
import type { Hull } from '../hull';
import { ANY_HULL } from '../sorts';
import { ACTIVE, DERELICT, DISABLED } from '../state';
import { CLEAR_SIGHT, sees } from '../damage/environment';
import { setOut } from '../navigation/helm';
import { isCloakedFrom } from '../sensors/sight';
import { withinReach } from './chasing';
import { isHoldingPosition } from './orders';
import { wantsListed } from './saved-shots';
import { livingEnemy } from './sharing-fire';
import { isAwaited } from '../logic/upcoming';
import { leavesAlone, needOf } from '../damage/sparing';

/** A target that is out of reach gives way to one that is nearer than this share of its distance. */
const MUCH_NEARER = 0.8;

/** From the nearest outward, the first enemy that the captain wants most, or else the nearest. */
function pickEnemy(battle: Battle, unit: number, hull: Hull, reach = Infinity): number {
  const { units, enemies, rules } = battle;
  const isMurky =
    units.sight[unit] < CLEAR_SIGHT || rules.zones.length > 0 || rules.hasSensors || rules.hasCloaks;
  const isSeen = isMurky ? (enemy: number): boolean => sees(battle, unit, enemy) : undefined;
  // Friends may spot for it as far as its guns reach.
  const sight = Math.min(units.sight[unit], Math.max(hull.sensorRange, hull.longestRange));
  const within = Math.min(reach, sight) + rules.largest;
  for (const sort of hull.wanted) {
    const enemy = enemies.nearest(unit, within, sort, isSeen);
    if (enemy >= 0) return enemy;
  }
  const seen = isMurky ? enemies.nearest(unit, sight + rules.largest, ANY_HULL, isSeen) : -1;
  if (seen >= 0) return seen;
  // It makes for an enemy that it cannot see, so that the fleets meet. Cloaked ones come last.
  const isUncloaked = (enemy: number): boolean => !isCloakedFrom(battle, units.faction[unit], enemy);
  const uncloaked = rules.hasCloaks ? enemies.nearest(unit, Infinity, ANY_HULL, isUncloaked) : -1;
  return uncloaked >= 0 ? uncloaked : enemies.nearest(unit, Infinity, ANY_HULL);
}

function activeEnemy(battle: Battle, unit: number, hull: Hull): number {
  const { ordered, sought, target, faction } = battle.units;
  if (ordered[unit] >= 0) return ordered[unit];
  const current = sought[unit];
  if (!isActive(battle, current) || !areHostile(battle, faction[unit], faction[current]))
    return pickEnemy(battle, unit, hull);
  // A captain keeps the target that it is fighting, and looks again once a second while that is out of reach.
  const gap = gapTo(battle, unit, current);
  const isEngaged = gap <= hull.longestRange && target[unit] >= 0;
  // One whose target has vanished in mid-fight does not wait for the second to be over.
  const hasLostIt = battle.rules.hasCloaks && target[unit] < 0 && gap <= hull.longestRange;
  if (!(hasLostIt || startsSecond(battle.state.tick)) || (isEngaged && !wantsListed(battle, hull, current)))
    return current;
  // A ship that must turn to fire, and may not go after its target, makes do with what it can reach.
  const isPinned = hull.mobile && hull.broadside !== undefined && isHoldingPosition(battle, unit);
  const next = pickEnemy(battle, unit, hull, isPinned ? hull.longestRange : Infinity);
  if (isCloakedFrom(battle, faction[unit], next)) return current;
  return target[unit] < 0 ||
    rankOf(battle, hull, next) < rankOf(battle, hull, current) ||
    (!isEngaged && gapTo(battle, unit, next) < gap * MUCH_NEARER)
    ? next
    : current;
}

function rankOf(battle: Battle, { wanted }: Hull, enemy: number): number {
  const rank = wanted.findIndex((sort) => sort.has(hullOfUnit(battle, enemy)));
  return rank < 0 ? wanted.length : rank;
}

function isDisabledBase(battle: Battle, hulk: number): boolean {
  return battle.units.status[hulk] === DISABLED && hullOfUnit(battle, hulk).type.tag === 'base';
}

/** A disabled base is a prize, unless the scenario waits only for it to be destroyed. */
function isPrize(battle: Battle, hulk: number): boolean {
  return (
    isDisabledBase(battle, hulk) &&
    (isAwaited(battle, hulk, 'captured') || !isAwaited(battle, hulk, 'destroyed'))
  );
}

export function announceTarget(battle: Battle, unit: number, target: string, mount?: string): void {
  battle.events?.push({ t: secondsOf(battle), type: 'target', unit: idOfUnit(battle, unit), target, mount });
}

/** Each armed unit chooses an active enemy. With none left, it turns to the hulks that its side does not spare. */
export function chooseTargets(battle: Battle): void {
  const { units, enemies } = battle;
  const { sought, target, finishing, status } = units;
  const prizes = new Map<number, boolean>();
  for (const unit of battle.active) {
    const hull = hullOfUnit(battle, unit);
    if (!hull.armed) continue;
    let enemy = withinReach(battle, unit, livingEnemy(battle, unit, hull, activeEnemy(battle, unit, hull)));
    if (enemy >= 0 && leavesAlone(battle, unit, enemy))
      enemy = enemies.nearest(unit, Infinity, ANY_HULL, (other) => !leavesAlone(battle, unit, other));
    let spares = false;
    // Only an order makes it choose a hulk here.
    finishing[unit] = Number(enemy >= 0 && status[enemy] !== ACTIVE);
    if (enemy < 0) {
      enemy = enemies.nearest(
        unit,
        Infinity,
        HULKS,
        (hulk) =>
          status[hulk] <= DERELICT && (needOf(battle, unit, hulk) === 0 || isDisabledBase(battle, hulk)),
      );
      if (enemy >= 0) prizes.set(enemy, (spares = prizes.get(enemy) ?? isPrize(battle, enemy)));
      spares ||= enemy >= 0 && needOf(battle, unit, enemy) !== 0;
      finishing[unit] = Number(enemy >= 0 && !spares);
    }
    if (
      enemy !== sought[unit] &&
      !units.retreating[unit] &&
      (units.orderedAt[unit] < 0 || units.ordered[unit] >= 0)
    )
      setOut(battle, unit);
    sought[unit] = enemy;
    const chosen = enemy >= 0 && !spares && sees(battle, unit, enemy) ? enemy : -1;
    if (chosen === target[unit]) continue;
    target[unit] = chosen;
    if (chosen >= 0) announceTarget(battle, unit, idOfUnit(battle, chosen));
  }
}
