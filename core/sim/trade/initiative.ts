import { errandFor, type Request } from '../../scenario/elements/orders';
import { type Battle, exactIdOf, hullOfUnit, unitNamed } from '../battle';
import { BY_COMMANDER } from '../commander/columns';
import { yieldToAuthor } from '../commander/delegation';
import { isPiloted } from '../player/seats';
import { leaveWing } from '../navigation/formation';
import { healthShare } from '../damage/stats';
import { nearestWith } from './docking';
import { isQuote, quote } from './quotes';
import { marketsOf } from './sight';

type Deal = Request['deal'];

/** The errands on which captains set out by themselves. */

/** A ship seeks repairs under this share of its health, or under the share at which it would be beaten. */
const BADLY_HURT = 0.35;

function isFree(battle: Battle, unit: number): boolean {
  const { units, state } = battle;
  return (
    (state.roster[unit].orders.length === 0 || units.ordersFrom[unit] === BY_COMMANDER) &&
    hullOfUnit(battle, unit).speed * units.drive[unit] > 0 &&
    !units.holding[unit] &&
    !units.returning[unit] &&
    !isPiloted(battle, unit)
  );
}

function send(battle: Battle, unit: number, at: number, deal: Deal): void {
  const { units, state } = battle;
  yieldToAuthor(battle, [unit]);
  state.roster[unit].orders = [errandFor(exactIdOf(battle, at), { deal })];
  units.orderedAt[unit] = -1;
  leaveWing(battle, unit);
}

/** A ship that has no gun left to fire is spent. With no enemy to fight, one dry gun is enough. */
function isSpent(battle: Battle, unit: number): boolean {
  const { units, mounts } = battle;
  const first = units.firstMount[unit];
  return (
    (units.gunsLeft[unit] === 0 || units.sought[unit] < 0) &&
    hullOfUnit(battle, unit).guns.some((_, gun) => mounts.ammo[first + gun] === 0)
  );
}

function isBadlyHurt(battle: Battle, unit: number): boolean {
  return (
    healthShare(battle, unit) < Math.max(BADLY_HURT, hullOfUnit(battle, unit).type.tactics.surrenderBelow)
  );
}

function seekService(battle: Battle, deal: Deal, markets: number[], isInNeed: typeof isSpent): void {
  for (const unit of markets.length > 0 ? battle.active : []) {
    if (!isFree(battle, unit) || !isInNeed(battle, unit)) continue;
    const at = nearestWith(battle, unit, markets, (market) => isQuote(quote(battle, unit, market, { deal })));
    if (at >= 0) send(battle, unit, at, deal);
  }
}

/** For each pickup that nobody is on the way to, the nearest idle ship that can take some of it sets out. */
function fetchPickups(battle: Battle): void {
  const { units, state } = battle;
  if (state.trade.pickups.length === 0) return;
  const seenTo = new Set<string>();
  const idle = battle.rules.sides.map(() => new Set<number>());
  for (const unit of battle.active) {
    const faction = units.faction[unit];
    for (const order of state.roster[unit].orders)
      if (order.tag === 'collect')
        seenTo.add(
          `${faction} ${order.at === undefined ? state.trade.errands[unit]?.at : unitNamed(battle, order.at)}`,
        );
    const isBusy = units.sought[unit] >= 0 || units.retreating[unit] || units.carrier[unit] >= 0;
    const isLed = units.leader[unit] >= 0 && units.orderedAt[units.leader[unit]] >= 0;
    if (!isBusy && !isLed && isFree(battle, unit)) idle[faction].add(unit);
  }
  for (const { at, faction } of state.trade.pickups) {
    if (seenTo.has(`${faction} ${at}`)) continue;
    seenTo.add(`${faction} ${at}`);
    const nearest = nearestWith(battle, at, idle[faction], (unit) =>
      isQuote(quote(battle, unit, at, { deal: 'collect' })),
    );
    if (idle[faction].delete(nearest)) send(battle, nearest, at, 'collect');
  }
}

export function takeInitiative(battle: Battle): void {
  const { markets } = battle.state.trade;
  const open = marketsOf(battle);
  const isAmmunition = ({ item }: { item: string }): boolean =>
    battle.setup.items[item].ammunition.length > 0;
  seekService(
    battle,
    'repair',
    open.filter((at) => markets[at]?.repairs),
    isBadlyHurt,
  );
  seekService(
    battle,
    'rearm',
    open.filter((at) => markets[at]?.sells.some(isAmmunition)),
    isSpent,
  );
  fetchPickups(battle);
}
