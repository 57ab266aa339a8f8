import { capitalised } from '../../../../../core/capitalised';
import { distance } from '../../../../../core/math/vector';
import { grouped } from '../../../../../core/report/tally';
import { BY_PLAYER } from '../../../../../core/sim/commander/columns';
import { attackFrom, KEPT_RANGES, type KeptRange } from '../../../../../core/sim/player/kept-range';
import type { Command } from '../../../../../core/sim/commands';
import { isBoardable } from '../../../../../core/sim/damage/boarding-parties';
import { ACTIVE } from '../../../../../core/sim/state';
import type { Hand } from '../../../../canvas/navigation';
import { crateAt, errandAt } from '../../market/errands';
import { useMarket } from '../../market/store';
import type { BattleView } from '../../../../services/battle/view/battle-view';
import { boardingText, orderAgainst } from './prizes';
import { acknowledge, type Intent } from './intents';
import { isFoe, isFriend, isSensed, unitAt } from '../selecting/picking';
import { selected, SHIPS } from '../selecting/selection';
import { useControl } from '../store';
import { give } from '../../../../services/battle/shown';

type Order = Extract<Command, { type: 'order' }>['order'];
type Stance = Extract<Command, { type: 'stance' }>['stance'];

/** Of a larger selection, only this many ships have their orders fetched and drawn. */
export const MOST_TRACKED = 60;

/** The radius of a hull that is drawn as an icon or a dot. */
const LEAST_HULL_PIXELS = 4;

function isErrandTag(tag: Intent['tag']): tag is 'dock' | 'collect' {
  return tag === 'dock' || tag === 'collect';
}

function orderToward(
  battleView: BattleView,
  ships: readonly number[],
  target: number,
): 'attack' | 'capture' | 'guard' | 'dock' | 'collect' | undefined {
  const status = battleView.frame.units.status[target];
  const fliers = ships.filter((unit) => unit !== target && battleView.hullOf(unit).mobile);
  const errand = fliers.length > 0 && errandAt(battleView, fliers[0], target);
  if (errand) return errand;
  if (isFriend(battleView, target)) return status === ACTIVE && fliers.length > 0 ? 'guard' : undefined;
  return orderAgainst(battleView, ships, target);
}

/** A click that is only near a neutral starts no war, and one near a hulk of no account is a move. It has to be on the hull. */
function isMeant(battleView: BattleView, hand: Hand, tag: Intent['tag'], target: number): boolean {
  const matters = !isBoardable(battleView, target) || battleView.units.need[target] > 0;
  if ((tag !== 'attack' && tag !== 'capture') || (isFoe(battleView, target) && matters)) return true;
  const hull = battleView.circleOf(target);
  return distance(hand, hull) <= Math.max(hull.radius, LEAST_HULL_PIXELS / hand.zoom);
}

/** The player's ship under the pointer, if no other is selected. A right click there opens its menu. */
export function shipToOfferAt(battleView: BattleView, hand: Hand): number | undefined {
  const ship = hand.alt || hand.shift ? undefined : unitAt(battleView, hand);
  if (ship === undefined || !SHIPS.obeys(battleView, ship)) return undefined;
  return selected(battleView, SHIPS).every((unit) => unit === ship) ? ship : undefined;
}

/** The order that a right click gives the selected ships. Alt looks past whatever is under the pointer. */
export function orderAt(battleView: BattleView, hand: Hand): Intent | undefined {
  const ships = selected(battleView, SHIPS);
  if (ships.length === 0 || shipToOfferAt(battleView, hand) !== undefined) return undefined;
  const worded = (text: string): string => (hand.shift ? `Then ${text}` : capitalised(text));
  const { keptRange } = useControl.getState();
  const canFly = ships.some((unit) => battleView.hullOf(unit).mobile);
  const wreck = hand.alt || !canFly ? undefined : crateAt(battleView, hand);
  if (wreck !== undefined) return { tag: 'collect', target: wreck, text: worded('collect the crate') };
  const target = hand.alt ? undefined : unitAt(battleView, hand);
  if (target !== undefined && !isSensed(battleView, target))
    return canFly
      ? { tag: 'move', at: hand, text: worded('move here: it is beyond your sensors') }
      : undefined;
  const tag = target === undefined ? undefined : orderToward(battleView, ships, target);
  if (tag && target !== undefined && isMeant(battleView, hand, tag, target))
    return {
      tag,
      target,
      text: worded(
        tag === 'capture' && battleView.hullOf(target).type.tag !== 'base'
          ? boardingText(battleView, ships, target)
          : `${tag}${isErrandTag(tag) ? ' at' : ''} ${battleView.nameOf(target)}${tag === 'attack' && keptRange ? ` from ${keptRange} range` : ''}`,
      ),
    };
  if (!canFly) return undefined;
  return { tag: 'move', at: hand, text: hand.shift ? worded('move here') : '' };
}

function attack(battleView: BattleView, units: number[], target: number, queue: boolean): void {
  const { keptRange } = useControl.getState();
  if (keptRange)
    attackFrom(keptRange, { units, target, queue }, (unit) => battleView.hullOf(unit)).forEach(give);
  else if (units.length > 0) give({ type: 'order', units, order: { tag: 'attack', target }, queue });
}

export function order(battleView: BattleView, given: Order, queue = false): void {
  const units = selected(battleView, SHIPS).filter((unit) => !('target' in given) || unit !== given.target);
  if (given.tag === 'attack') attack(battleView, units, given.target, queue);
  else if (units.length > 0) give({ type: 'order', units, order: given, queue });
}

const RANGE_CYCLE = [undefined, ...(Object.keys(KEPT_RANGES) as KeptRange[])];

/** Chooses the next range for attacks. Selected ships that have only an attack of the player's to make take it up at once. */
export function nextRange(battleView: BattleView): void {
  useControl.setState(({ keptRange }) => ({
    keptRange: RANGE_CYCLE[(RANGE_CYCLE.indexOf(keptRange) + 1) % RANGE_CYCLE.length],
  }));
  const targetOf = (unit: number): number => {
    const { orders } = battleView.roster[unit];
    const [only] = orders;
    const isAttack = orders.length === 1 && only.tag === 'attack';
    return isAttack && battleView.units.ordersFrom[unit] === BY_PLAYER
      ? (battleView.lastOf(only.target) ?? -1)
      : -1;
  };
  const ships = selected(battleView, SHIPS)
    .slice(0, MOST_TRACKED)
    .filter((unit) => targetOf(unit) >= 0);
  for (const units of grouped(ships, targetOf)) attack(battleView, units, targetOf(units[0]), false);
}

export function orderByPointer(battleView: BattleView, hand: Hand): void {
  const intent = orderAt(battleView, hand);
  if (!intent || intent.tag === 'focus') return;
  const [x, y] = [Math.round(hand.x), Math.round(hand.y)];
  if (!('target' in intent)) order(battleView, { tag: 'move', x, y }, hand.shift);
  else {
    const { target } = intent;
    if (intent.tag === 'dock')
      useMarket.setState({ awaited: { ships: selected(battleView, SHIPS), at: target } });
    order(
      battleView,
      isErrandTag(intent.tag) ? { tag: intent.tag, at: target } : { tag: intent.tag, target },
      hand.shift,
    );
  }
  acknowledge(intent);
}

export function orderStance(battleView: BattleView, stance: Stance): void {
  give({ type: 'stance', units: selected(battleView, SHIPS), stance });
}

/** The offers of surrender that are yet to be answered. An answered one stays in the frame until the next tick. */
export function openOffers({ frame }: BattleView): BattleView['frame']['player']['offers'] {
  return frame.summary ? [] : frame.player.offers.filter(({ accepted }) => accepted === undefined);
}
