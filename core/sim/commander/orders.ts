/** Turns a commander's decisions into the command that a player would give, and into its plan. */
import { distance } from '../../math/vector';
import { orderOf } from '../ai/orders';
import { unitNamed, type Battle } from '../battle';
import { orderUnits } from '../player/ordering';
import { BY_COMMANDER } from './columns';
import { release } from './delegation';
import type { Group } from './plan';
import type { Decision, GivenOrder } from './tactics/tactic';

/** A ship is not sent anew to a place that is within this many metres of where it is going. */
const SAME_PLACE = 50;

function isCarryingOut(battle: Battle, unit: number, order: GivenOrder): boolean {
  const present = orderOf(battle, unit);
  if (present?.tag !== order.tag) return false;
  if (present.tag === 'move' && order.tag === 'move') return distance(present, order) < SAME_PLACE;
  if (present.tag === 'attack' && order.tag === 'attack' && present.range !== order.range) return false;
  return !('target' in present && 'target' in order) || unitNamed(battle, present.target) === order.target;
}

export function carryOut(battle: Battle, unit: number, { order }: Decision): void {
  const { state, units } = battle;
  if (!order) return release(battle, unit);
  if (order === 'as before' || isCarryingOut(battle, unit, order)) return;
  const { lastProgress } = state;
  const give = (each: GivenOrder, queue: boolean): void =>
    orderUnits(battle, units.faction[unit], BY_COMMANDER, {
      type: 'order',
      units: [unit],
      order: each,
      queue,
    });
  give(order, false);
  // Left with no order, the crew would make for the enemy until the next plan.
  if (order.tag === 'move') give({ tag: 'hold' }, true);
  // A commander never runs out of orders, so they must not put off a stalemate.
  state.lastProgress = lastProgress;
}

/** Ships that do the same for the same reason are one group. */
export function groupsOf(decisions: ReadonlyMap<number, Decision>): Group[] {
  const groups = new Map<string, Group>();
  for (const [unit, { task, reason, target, place }] of decisions) {
    const at = place && { x: Math.round(place.x) + 0, y: Math.round(place.y) + 0 };
    const key = `${task} ${reason} ${target} ${at?.x} ${at?.y}`;
    const known = groups.get(key);
    if (known) known.members.push(unit);
    else groups.set(key, { members: [unit], task, reason, target, place: at });
  }
  return [...groups.values()];
}
