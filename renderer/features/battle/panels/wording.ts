import { classNameOf, classOf } from '../../../../core/content/definitions/ship';
import { designName } from '../../../../core/content/fits/designs';
import { describeErrand, isErrand, type Order } from '../../../../core/scenario/elements/orders';
import { ACTIVE } from '../../../../core/sim/state';
import { STATUSES } from '../../../../core/scenario/elements/subject';
import { dockOf } from '../../../../core/sim/trade/docking';
import { namesIn, tradingOf } from '../../../services/battle/view/trading';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { percentRoundedUp } from '../../../../core/number-text';
import { defendersOf } from '../../../../core/sim/damage/boarding-parties';

/** A unit's type, with its fit, and its class if that is a mod's own. */
export function designOf(battleView: BattleView, unit: number): string {
  const { type } = battleView.hullOf(unit);
  const name = designName(type);
  const kind = classNameOf(type);
  return kind === classOf(type) || name.toLowerCase().includes(kind.toLowerCase()) ? name : `${name} ${kind}`;
}

export function doingOf(battleView: BattleView, unit: number): string {
  const { status, target, retreating, returning, captor, stunned, cloaked } = battleView.frame.units;
  const { boarders, boarding, prize } = battleView.units;
  if (boarders[unit] > 0)
    return `boarded by ${battleView.factionName(captor[unit])}, ${boarders[unit]} against ${defendersOf(battleView, unit)}`;
  if (battleView.captureOf(unit) > 0)
    return `${percentRoundedUp(battleView.captureOf(unit))} captured by ${battleView.factionName(captor[unit])}`;
  if (status[unit] !== ACTIVE) return STATUSES[status[unit]];
  if (battleView.isStowed(unit)) return 'in its hangar';
  const host = dockOf(tradingOf(battleView), unit);
  if (host >= 0) return `docked at ${battleView.nameOf(host)}`;
  if (boarding[unit] >= 0)
    return `${boarders[boarding[unit]] > 0 ? 'boarding' : 'waiting to board'} ${battleView.nameOf(boarding[unit])}`;
  if (stunned[unit]) return 'stunned';
  if (cloaked[unit]) return retreating[unit] ? 'cloaked, retreating' : 'cloaked';
  if (retreating[unit]) return 'retreating';
  if (returning[unit]) return 'returning to its carrier';
  return target[unit] >= 0 && !battleView.hidden.has(target[unit])
    ? `attacking ${battleView.nameOf(target[unit])}`
    : prize[unit]
      ? 'under a prize crew'
      : 'active';
}

export function termsOf(battleView: BattleView, order: Order): string {
  if ('target' in order) {
    const other = battleView.lastOf(order.target);
    const name = other === undefined ? order.target : battleView.nameOf(other);
    return order.tag === 'attack' && order.range !== undefined
      ? `${name} from ${Math.round(order.range)} m`
      : name;
  }
  if (isErrand(order)) return describeErrand(order, namesIn(battleView)).replace(`${order.tag} `, '');
  if (order.tag === 'move') return `to ${order.x}, ${order.y}`;
  if (order.tag === 'patrol') return order.points.length === 1 ? '1 point' : `${order.points.length} points`;
  return order.tag === 'hold' && order.seconds !== undefined ? `${order.seconds} s` : '';
}
