/** What the window may show of commanders' plans and orders. */
import type { Order } from '../../../../core/scenario/elements/orders';
import { isActive } from '../../../../core/sim/battle';
import { BY_COMMANDER } from '../../../../core/sim/commander/columns';
import { isDelegated } from '../../../../core/sim/commander/delegation';
import { describeGroup, TASKS, type Group } from '../../../../core/sim/commander/plan';
import type { BattleView } from './battle-view';

/** A player knows only their own side's plans. A spectator and the debugger know all, as does anyone after the end. */
export function knowsPlanOf({ rules, frame, seesAll }: BattleView, faction: number): boolean {
  return rules.player < 0 || seesAll || !!frame.summary || rules.sides[faction] === rules.sides[rules.player];
}

/** A unit's orders, unless they are part of a plan that is not known. */
export function knownOrdersOf(battleView: BattleView, unit: number): readonly Order[] {
  const { ordersFrom, faction } = battleView.units;
  const isSecret = ordersFrom[unit] === BY_COMMANDER && !knowsPlanOf(battleView, faction[unit]);
  return isSecret ? [] : battleView.roster[unit].orders;
}

/** Whether a unit is the player's, and in the hands of their commander. */
export function isHandedOver(battleView: BattleView, unit: number): boolean {
  const { units, rules } = battleView;
  return units.faction[unit] === rules.player && isActive(battleView, unit) && isDelegated(battleView, unit);
}

/** The groups of a faction's plan, if that is known, without the members that it has lost since. */
export function knownGroupsOf(battleView: BattleView, faction: number): Group[] {
  if (!knowsPlanOf(battleView, faction)) return [];
  const serves = (unit: number): boolean =>
    isActive(battleView, unit) && battleView.units.faction[unit] === faction;
  const groups = battleView.frame.plans.find((plan) => plan.faction === faction)?.groups ?? [];
  return groups
    .map((group) => ({ ...group, members: group.members.filter(serves) }))
    .filter(({ members }) => members.length > 0);
}

/** The known groups that have any of some units, which are of one faction. */
export function groupsWith(battleView: BattleView, units: readonly number[]): Group[] {
  if (units.length === 0 || battleView.frame.plans.length === 0) return [];
  const wanted = new Set(units);
  const groups = knownGroupsOf(battleView, battleView.units.faction[units[0]]);
  return groups.filter(({ members }) => members.some((unit) => wanted.has(unit)));
}

/** Such as "Attack, because Claw is the nearest enemy." */
export function explainGroup(battleView: BattleView, group: Group): string {
  return describeGroup(group, (unit) => battleView.nameOf(unit));
}

export function labelOfGroup({ task }: Group): string {
  return TASKS[task];
}

/** Why a unit that has been handed over is in no group. */
export function whyUnplanned(battleView: BattleView, unit: number): string {
  if (battleView.frame.player.seat === 'pilot' && battleView.frame.player.unit === unit)
    return 'The commander leaves it to you while you fly it.';
  const hasOthers =
    battleView.roster[unit].orders.length > 0 && battleView.units.ordersFrom[unit] !== BY_COMMANDER;
  if (hasOthers || battleView.units.holding[unit]) return "The scenario's own orders come first.";
  return 'No orders yet. The commander gives them while the clock runs.';
}
