/** A side that has lost the day routs: its ships run for a few seconds, and then jump away or strike their colours. */
import { catcherOf, topSpeed } from '../ai/chasing';
import { hullOfUnit, idOfFaction, isActive, secondsOf, unitNamed, type Battle } from '../battle';
import { startsSecond, ticksIn } from '../clock';
import { BY_AUTHOR, BY_PLAYER } from '../commander/columns';
import { doom } from '../damage/status';
import type { RoutState } from '../events';
import { areHostile } from '../hostility';
import { crewsAccept } from '../player/offers';
import { ARMED } from '../sorts';
import { ESCAPED, SURRENDERED } from '../state';
import { hasOrdersFrom, oddsOf } from './odds';
import { ageDamage } from './pace';

/** How long routed ships run. A player in control is given longer, to run them down or to claim the victory. */
const RUN = ticksIn(5);
const RUN_FROM_PLAYER = ticksIn(20);
/** A side that has routed rallies once the odds against it are under these. */
const RALLY = 1.25;

export function isRouted({ units, rules, active }: Battle, faction: number): boolean {
  return active.some(
    (unit) => units.routedAt[unit] > 0 && rules.sides[units.faction[unit]] === rules.sides[faction],
  );
}

/** Only a commander's orders give way to a rout. Craft stay as long as their carrier does. */
function mayRout(battle: Battle, unit: number, needed: ReadonlySet<number>): boolean {
  const { carrier, faction } = battle.units;
  const parent = carrier[unit];
  return (
    hullOfUnit(battle, unit).type.tactics.retreats &&
    !needed.has(unit) &&
    !hasOrdersFrom(battle, unit, BY_AUTHOR) &&
    !hasOrdersFrom(battle, unit, BY_PLAYER) &&
    (!isActive(battle, parent) || faction[parent] !== faction[unit] || battle.units.routedAt[parent] > 0)
  );
}

/** A command ship that surrendered would take its whole faction with it, so it stands as long as any of them does. */
function keepCommandShips(battle: Battle, members: readonly number[]): void {
  const { faction, routedAt } = battle.units;
  for (const standing of new Set(
    members.filter((unit) => routedAt[unit] === 0).map((unit) => faction[unit]),
  )) {
    const ship = unitNamed(battle, battle.setup.scenario.factions[standing].command);
    if (ship >= 0) routedAt[ship] = 0;
  }
}

export function announceRout(battle: Battle, members: readonly number[], state: RoutState): void {
  for (const faction of new Set(members.map((unit) => battle.units.faction[unit])))
    battle.events?.push({ t: secondsOf(battle), type: 'rout', faction: idOfFaction(battle, faction), state });
}

function judgeSides(battle: Battle): void {
  const { units, rules, state } = battle;
  const { routedAt } = units;
  const { sides, player, hero } = rules;
  const odds = oddsOf(battle);
  if (!odds && battle.active.every((unit) => routedAt[unit] === 0)) return;
  let needed: Set<number> | undefined;
  for (const side of new Set(sides)) {
    const members = battle.active.filter((unit) => sides[units.faction[unit]] === side);
    const running = members.filter((unit) => routedAt[unit] > 0);
    const routs =
      odds !== undefined &&
      !(side === sides[player] && state.player.seat !== 'none') &&
      (running.length > 0 ? odds.isOutgunned(side, RALLY) : odds.hasLostTheDay(side)) &&
      !(side === sides[hero] && odds.stakes.mayWinOutgunned());
    if (!routs) {
      for (const unit of running) routedAt[unit] = 0;
      announceRout(battle, running, 'rallied');
      continue;
    }
    needed ??= odds.stakes.needed();
    // A craft that is launched into a rout has no longer to run than the rest.
    const since = running.length > 0 ? routedAt[running[0]] : state.tick;
    for (const unit of members) routedAt[unit] = mayRout(battle, unit, needed) ? since : 0;
    keepCommandShips(battle, members);
    if (running.length === 0)
      announceRout(
        battle,
        members.filter((unit) => routedAt[unit] > 0),
        'routed',
      );
  }
}

/**
 * Takes a beaten unit out of the battle. It gets away unless it cannot move or an enemy has caught it, and otherwise
 * strikes its colours. Returns false if the enemy will not have that.
 */
export function giveUp(battle: Battle, unit: number): boolean {
  const { units, enemies, state } = battle;
  const isStuck = topSpeed(battle, unit) === 0;
  const captor = isStuck ? enemies.nearest(unit, Infinity, ARMED) : catcherOf(battle, unit);
  if (captor < 0 && !isStuck) doom(battle, unit, ESCAPED, -1);
  else if (
    captor >= 0 &&
    !state.player.refused.includes(unit) &&
    crewsAccept(battle, unit, units.faction[captor])
  )
    doom(battle, unit, SURRENDERED, captor);
  else return false;
  return true;
}

/** Once a second, sides rout or rally, and the units that have run for long enough give up. */
export function checkRouts(battle: Battle): void {
  const { units, rules, state } = battle;
  if (!startsSecond(state.tick)) return;
  ageDamage(battle);
  // One that comes back into the fight, from a hangar or as a prize, starts afresh.
  for (const unit of battle.live) if (!isActive(battle, unit)) units.routedAt[unit] = 0;
  judgeSides(battle);
  for (const unit of battle.active) {
    if (units.routedAt[unit] === 0) continue;
    const isPursued = state.player.seat !== 'none' && areHostile(battle, rules.player, units.faction[unit]);
    if (state.tick - units.routedAt[unit] >= (isPursued ? RUN_FROM_PLAYER : RUN)) giveUp(battle, unit);
  }
}
