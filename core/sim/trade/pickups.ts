import { idOf } from '../../content/catalog';
import type { PickupTerms } from '../../scenario/elements/cargo';
import { costOf } from '../../scenario/credits';
import { type Battle, idOfFaction, idOfUnit, isPresent, secondsOf } from '../battle';
import { refuse } from './books';
import { amountIn } from './holds';
import { lotsOffered } from './offered';
import { whyNoPickup } from './sight';
import type { Pickup } from './state';

/** Makes an offer, which opens or is refused at the next decision. */
export function offerPickup(
  { state: { trade }, units, rules }: Battle,
  at: number,
  terms: PickupTerms,
  serial = 0,
): void {
  const { item, amount: left = -1 } = terms;
  const price = costOf(1, terms.price);
  const parties = { at, owner: units.faction[at], faction: rules.factionNumbers.get(terms.for) ?? 0 };
  trade.inUse = true;
  trade.pickups.push({ item, price, left, number: ++trade.pickupsMade, ...parties, serial, isOpen: false });
}

function keyOf({ at, faction, item, serial }: Pickup): string {
  return `${at} ${faction} ${item} ${serial}`;
}

function open(battle: Battle, pickup: Pickup): void {
  const { at, faction, item, price, left } = pickup;
  const reason = whyNoPickup(battle, pickup);
  if (reason !== undefined) return refuse(battle, at, -1, reason);
  pickup.isOpen = true;
  pickup.left = Math.min(left < 0 ? Infinity : left, amountIn(lotsOffered(battle, pickup)));
  battle.events?.push({
    t: secondsOf(battle),
    type: 'pickup',
    unit: idOfUnit(battle, at),
    faction: idOfFaction(battle, faction),
    item: idOf(item),
    amount: pickup.left,
    price,
  });
}

/**
 * Opens new offers, each in place of any like it. An offer lapses when it is used up, when its items are gone, and
 * when its unit is lost or changes hands.
 */
export function reviewPickups(battle: Battle): void {
  const { trade } = battle.state;
  const standing = new Map<string, Pickup>();
  for (const pickup of trade.pickups) {
    if (pickup.owner !== battle.units.faction[pickup.at]) continue;
    if (!pickup.isOpen) open(battle, pickup);
    if (!pickup.isOpen || pickup.left === 0 || !isPresent(battle, pickup.at)) continue;
    const lots = lotsOffered(battle, pickup);
    if (lots.length === 0) continue;
    if (lots[0].serial > 0) pickup.serials = lots.map(({ serial }) => serial);
    standing.set(keyOf(pickup), pickup);
  }
  trade.pickups = [...standing.values()];
}
