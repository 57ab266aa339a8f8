/** When an order to capture is over, and when one to attack goes on against a hulk. */
import type { Order } from '../../scenario/elements/orders';
import { isPresent, unitNamed, type Battle } from '../battle';
import { isBoardable, partyOf } from '../damage/boarding-parties';
import { isAlly } from '../hostility';
import { ACTIVE, DERELICT, DISABLED } from '../state';

/** Whether there is nothing more that a unit can do to take another. One with nobody to send only helps to disable it. */
export function isCaptureOver(battle: Battle, unit: number, prize: number): boolean {
  if (prize < 0) return false;
  if (isAlly(battle, unit, prize) || !isPresent(battle, prize)) return true;
  return isBoardable(battle, prize) ? partyOf(battle, unit) === 0 : battle.units.status[prize] > DISABLED;
}

/** Whether a unit is a hulk that shots can hit. */
function canBeFinished(battle: Battle, unit: number): boolean {
  const status = battle.units.status[unit];
  return isPresent(battle, unit) && status !== ACTIVE && status <= DERELICT;
}

/** An order to attack ends when its target is disabled, unless that was a hulk when the order was given. */
export function noteCondemned(battle: Battle, unit: number, orders: readonly Order[], append: boolean): void {
  const hulk = orders
    .map((order) => (order.tag === 'attack' ? unitNamed(battle, order.target) : -1))
    .find((target) => canBeFinished(battle, target));
  if (hulk !== undefined || !append) battle.units.condemned[unit] = hulk ?? -1;
}

/** Whether an order to attack is one to finish off a hulk. An order on one that arrived as a hulk always is. */
export function isCondemnedBy(battle: Battle, unit: number, target: number): boolean {
  const { condemned, lostAt, lostTo, arrivedAt } = battle.units;
  return (
    canBeFinished(battle, target) &&
    (condemned[unit] === target || (lostTo[target] < 0 && lostAt[target] <= arrivedAt[target] + 1))
  );
}
