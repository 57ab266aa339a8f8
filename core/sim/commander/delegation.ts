/** Which units a commander leads, and how they pass between it, the player and the scenario's author. */
import type { CommanderLevel } from '../../scenario/elements/objects';
import type { Battle } from '../battle';
import { isOwn, isPiloted } from '../player/seats';
import { BY_AUTHOR, BY_COMMANDER, BY_DEFAULT, BY_PLAYER, HANDED_OVER, TAKEN_BACK } from './columns';

type Standing = Pick<Battle, 'rules' | 'units' | 'setup'>;

/** The level of the commander to whom a player hands units, unless their faction has one of its own. */
export const DEPUTY: CommanderLevel = 'veteran';

/** The level at which a faction's units are led, if they are. */
export function levelOf({ setup, rules }: Omit<Standing, 'units'>, faction: number): CommanderLevel {
  const { commander } = setup.scenario.factions[faction];
  return commander === 'none' && faction === rules.player ? DEPUTY : commander;
}

/**
 * Whether a unit is in its commander's hands. Craft go with their carrier. The commander still leaves it alone while
 * it has the author's orders, or the player flies it. The window can ask this of a frame.
 */
export function isDelegated(battle: Standing, unit: number): boolean {
  const { faction, delegation, carrier } = battle.units;
  if (faction[unit] === battle.rules.player) {
    if (delegation[unit] !== BY_DEFAULT) return delegation[unit] === HANDED_OVER;
    if (carrier[unit] >= 0) return isDelegated(battle, carrier[unit]);
  }
  return battle.setup.scenario.factions[faction[unit]].commander !== 'none';
}

/** Whether a unit is in its commander's hands, and follows nobody else's orders, nor its leader's or its carrier's. */
export function isLed(battle: Battle, unit: number): boolean {
  const { holding, leader, carrier, ordered, ordersFrom } = battle.units;
  const isTold = (each: number): boolean =>
    each >= 0 && ordersFrom[each] !== BY_COMMANDER && battle.state.roster[each].orders.length > 0;
  const isSent = isTold(carrier[unit]) && ordered[carrier[unit]] >= 0;
  return (
    isDelegated(battle, unit) &&
    !(isPiloted(battle, unit) || holding[unit] === 1 || isTold(unit) || isTold(leader[unit]) || isSent)
  );
}

function dropOrdersFrom({ units, state }: Battle, unit: number, giver: number): void {
  if (units.ordersFrom[unit] !== giver) return;
  state.roster[unit].orders = [];
  units.orderedAt[unit] = units.ordered[unit] = -1;
  units.ordersFrom[unit] = BY_AUTHOR;
}

/** Ends whatever a commander has told a unit. */
export function release(battle: Battle, unit: number): void {
  dropOrdersFrom(battle, unit, BY_COMMANDER);
}

/** The author, or their own crews, are about to give units orders, which no commander will then touch. */
export function yieldToAuthor(battle: Battle, units: readonly number[]): void {
  for (const unit of units) {
    release(battle, unit);
    battle.units.ordersFrom[unit] = BY_AUTHOR;
  }
}

/** The player's own orders end here. The author's go on. */
export function handOver(battle: Battle, units: readonly number[]): void {
  for (const unit of units.filter((each) => isOwn(battle, each))) {
    battle.units.delegation[unit] = HANDED_OVER;
    dropOrdersFrom(battle, unit, BY_PLAYER);
    battle.state.plans ??= [];
  }
}

export function takeBack(battle: Battle, units: readonly number[]): void {
  const taken = new Set(units.filter((unit) => isOwn(battle, unit)));
  for (const unit of taken) {
    battle.units.delegation[unit] = TAKEN_BACK;
    release(battle, unit);
  }
  for (const plan of battle.state.plans ?? []) {
    for (const group of plan.groups) group.members = group.members.filter((unit) => !taken.has(unit));
    plan.groups = plan.groups.filter(({ members }) => members.length > 0);
  }
}
