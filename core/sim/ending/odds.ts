/**
 * How a fight stands. A side's power is its fire times its toughness, as in Lanchester's square law: of two sides that
 * fight to the end, the one with more of it wins.
 */

import { designKeyOf } from '../../scenario/resolve-unit';
import { isUnderOrders } from '../ai/orders';
import { gapTo, hullOfUnit, isActive, unitNamed, type Battle } from '../battle';
import { BY_AUTHOR } from '../commander/columns';
import { areHostile } from '../hostility';
import { unitsDue } from '../logic/upcoming';
import { ACTIVE } from '../state';
import { gunOfProjectile } from '../weapons/projectiles';
import { hasDiedDown } from './pace';
import { Stakes } from './stakes';
import { FIGHT_SECONDS, strengthOfHull, strengthOfUnit, toughnessOf, type Strength } from './strength';

/** A side takes heed of the odds once it has lost a ship, and has less than this share of its toughness left. */
const SHAKEN = 0.5;
/** The odds that it will stand with next to nothing left, and how many more for each share that it has. */
const LAST_STAND = 2.5;
const RESOLVE = 8;
/** The odds that it will stand once the fight has died down. */
const WEARY = 1.75;
/** A unit that will not go after the enemy is in the fight while its target is within this multiple of its range. */
const IN_THE_FIGHT = 1.5;

const power = ({ fire, toughness }: Strength): number => fire * toughness;

function add(sum: Strength, { fire, toughness }: Strength): void {
  sum.fire += fire;
  sum.toughness += toughness;
}

/**
 * For each side, the odds at which it has lost the day: Infinity until its losses are heavy. Those from before any of its present ships arrived are another fight's.
 */
function findLimits(battle: Battle): number[] {
  const { units, rules } = battle;
  const tallies = rules.sides.map(() => ({ since: Infinity, brought: 0, left: 0, lost: 0 }));
  const counts = (unit: number): boolean => units.carrier[unit] < 0 && hullOfUnit(battle, unit).armed;
  for (const unit of battle.active) {
    const tally = tallies[rules.sides[units.faction[unit]]];
    tally.since = Math.min(tally.since, units.carrier[unit] < 0 ? units.arrivedAt[unit] : 0);
  }
  for (let unit = 0; unit < units.count; unit++) {
    const tally = tallies[rules.sides[units.faction[unit]]];
    const isLost = units.status[unit] !== ACTIVE;
    if (!counts(unit) || units.forgotten[unit] || (isLost && units.lostAt[unit] <= tally.since)) continue;
    tally.brought += hullOfUnit(battle, unit).toughness;
    if (isLost) tally.lost++;
    else if (!units.retreating[unit] || units.routedAt[unit] > 0) tally.left += toughnessOf(battle, unit);
  }
  return tallies.map(({ brought, left, lost }) =>
    lost > 0 && left < brought * SHAKEN ? LAST_STAND + (RESOLVE * left) / brought : Infinity,
  );
}

/** Whether a unit, or the leader of its formation, is under the orders of the author or the player. */
export function hasOrdersFrom(battle: Battle, unit: number, giver: number): boolean {
  const { ordersFrom, orderedAt, leader } = battle.units;
  const ordered = orderedAt[unit] < 0 && leader[unit] >= 0 ? leader[unit] : unit;
  return isUnderOrders(battle, unit) && ordersFrom[ordered] === giver;
}

/** Whether an enemy must reckon with a unit: it is free to come after them, or has them near its guns. */
function isThreat(battle: Battle, unit: number): boolean {
  const { target, ordered, drive } = battle.units;
  const { mobile, longestRange, preferredRange } = hullOfUnit(battle, unit);
  if (mobile && drive[unit] > 0 && (ordered[unit] >= 0 || !hasOrdersFrom(battle, unit, BY_AUTHOR)))
    return true;
  return (
    target[unit] >= 0 &&
    gapTo(battle, unit, target[unit]) <= Math.max(longestRange, preferredRange) * IN_THE_FIGHT
  );
}

/** It holds for one moment of a battle. Sides are given by the numbers that `rules.sides` has for them. */
export class Odds {
  readonly stakes: Stakes;
  /** For each side, the most that it can hope to bring to bear, and the least that its enemies must face. */
  private readonly most: Strength[];
  private readonly least: Strength[];

  constructor(
    private readonly battle: Battle,
    private readonly limits: readonly number[],
  ) {
    const { units, rules, missiles } = battle;
    const sideOf = (unit: number): number => rules.sides[units.faction[unit]];
    this.stakes = new Stakes(battle);
    this.most = rules.sides.map(() => ({ fire: 0, toughness: 0 }));
    this.least = rules.sides.map(() => ({ fire: 0, toughness: 0 }));
    for (const unit of battle.active) {
      // A ship that has routed could still turn and fight. One that runs for its own reasons will not.
      if (units.retreating[unit] && units.routedAt[unit] === 0) continue;
      const strength = strengthOfUnit(battle, unit);
      if (strength.fire === 0) continue;
      add(this.most[sideOf(unit)], strength);
      if (!units.retreating[unit] && isThreat(battle, unit)) add(this.least[sideOf(unit)], strength);
    }
    for (let row = 0; row < missiles.count; row++) {
      const { weapon, laid } = gunOfProjectile(battle, missiles, row);
      if (!laid) this.most[sideOf(missiles.shooter[row])].fire += weapon.damage / FIGHT_SECONDS;
    }
    for (const due of unitsDue(battle))
      add(
        this.most[rules.sides[rules.factionNumbers.get(due.faction) ?? 0]],
        strengthOfHull(battle, rules.hulls[rules.hullNumbers.get(designKeyOf(due)) ?? 0]),
      );
  }

  /** The toughness of an enemy side's weakest command ship, whose loss would settle the matter. */
  private commandOf(enemy: number): number {
    const { battle } = this;
    return battle.setup.scenario.factions.reduce((least, { command }, faction) => {
      const ship = unitNamed(battle, command);
      return battle.rules.sides[faction] === enemy && isActive(battle, ship)
        ? Math.min(least, toughnessOf(battle, ship))
        : least;
    }, Infinity);
  }

  /** How many times a side's power its strongest enemy has, after what that one's other enemies will cost it. */
  private against(side: number, enemies: readonly Strength[]): number {
    const { battle, most } = this;
    const shortestWay = this.stakes.shortestWayFor(side);
    let worst = 0;
    enemies.forEach(({ fire, toughness }, enemy) => {
      if (fire === 0 || !areHostile(battle, side, enemy)) return;
      const rivals = most.reduce(
        (sum, rival, other) => sum + (other !== side && areHostile(battle, enemy, other) ? power(rival) : 0),
        0,
      );
      const theirs = fire * Math.min(toughness, shortestWay, this.commandOf(enemy)) - rivals;
      if (theirs > 0) worst = Math.max(worst, theirs / power(most[side]));
    });
    return worst;
  }

  /** Whether the enemies that are upon a side have more power than it will stand, by some margin. */
  isOverwhelmed(side: number, margin = 1): boolean {
    return this.limits[side] < Infinity && this.against(side, this.least) >= this.limits[side] * margin;
  }

  /** Whether a side has had heavy losses, and all the guns of its enemies would give them some odds. */
  isOutgunned(side: number, odds: number): boolean {
    return this.limits[side] < Infinity && this.against(side, this.most) >= odds;
  }

  hasLostTheDay(side: number): boolean {
    return this.isOverwhelmed(side) || (hasDiedDown(this.battle) && this.isOutgunned(side, WEARY));
  }
}

/** Nothing while no side has had heavy losses, which is quick to tell. */
export function oddsOf(battle: Battle): Odds | undefined {
  if (battle.active.length + battle.stowed.length === battle.units.count) return undefined;
  const limits = findLimits(battle);
  return limits.some((limit) => limit < Infinity) ? new Odds(battle, limits) : undefined;
}

/** Whether a faction's side has had heavy losses, and can no longer hope to win the fight. */
export function isDayLost(battle: Battle, faction: number): boolean {
  return oddsOf(battle)?.hasLostTheDay(battle.rules.sides[faction]) ?? false;
}
