import { describeErrand, isErrand, type Order } from '../../../../core/scenario/elements/orders';
import { ACTIVE } from '../../../../core/sim/state';
import { STATUSES } from '../../../../core/scenario/elements/subject';
import { dockOf } from '../../../../core/sim/trade/docking';
import { namesIn, tradingOf } from '../market/trading';
import type { Showing } from '../battle-view';

export function percent(share: number): string {
  return `${Math.ceil(share * 100)}%`;
}

export function doingOf(showing: Showing, unit: number): string {
  const { status, target, retreating, returning, captor, stunned } = showing.frame.units;
  if (showing.captureOf(unit) > 0)
    return `${percent(showing.captureOf(unit))} captured by ${showing.factionName(captor[unit])}`;
  if (status[unit] !== ACTIVE) return STATUSES[status[unit]];
  if (showing.isStowed(unit)) return 'in its hangar';
  const host = dockOf(tradingOf(showing), unit);
  if (host >= 0) return `docked at ${showing.nameOf(host)}`;
  if (stunned[unit]) return 'stunned';
  if (retreating[unit]) return 'retreating';
  if (returning[unit]) return 'returning to its carrier';
  return target[unit] >= 0 ? `attacking ${showing.nameOf(target[unit])}` : 'active';
}

export function termsOf(showing: Showing, order: Order): string {
  if ('target' in order) {
    const other = showing.lastOf(order.target);
    return other === undefined ? order.target : showing.nameOf(other);
  }
  if (isErrand(order)) return describeErrand(order, namesIn(showing)).replace(`${order.tag} `, '');
  if (order.tag === 'move') return `to ${order.x}, ${order.y}`;
  if (order.tag === 'patrol') return order.points.length === 1 ? '1 point' : `${order.points.length} points`;
  return order.tag === 'hold' && order.seconds !== undefined ? `${order.seconds} s` : '';
}
