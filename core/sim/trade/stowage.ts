import { startingCargo } from '../../scenario/elements/cargo';
import type { Unit } from '../../scenario/elements/objects';
import type { Battle } from '../battle';
import { putIn } from './holds';
import { offerPickup } from './pickups';
import type { Offer } from './state';

function offerOf({ item, price, amount = -1 }: { item: string; price: number; amount?: number }): Offer {
  return { item, price, left: amount };
}

/** Gives a unit that has just arrived its cargo, its market and its pickups. */
export function stow(battle: Battle, unit: number, placed: Unit): void {
  const { trade, tick } = battle.state;
  const { cargo, markets, pickups, skills } = placed;
  if (skills.cargo !== undefined) trade.skills[unit] = skills.cargo;
  if (cargo.length + markets.length + pickups.length === 0) return;
  trade.inUse = true;
  for (const { item, amount, damage } of startingCargo(placed)) {
    if (battle.setup.items[item].stackable) putIn(battle, unit, { item, amount, serial: 0, damage: 0 });
    else
      for (let i = 0; i < amount; i++) {
        const serial = trade.origins.push({ item, tick, unit, faction: battle.units.faction[unit], damage });
        putIn(battle, unit, { item, amount: 1, serial, damage });
      }
  }
  const repairs = markets.flatMap((market) => market.repairs).at(0);
  if (markets.length > 0)
    trade.markets[unit] = {
      buys: markets.flatMap(({ buys }) => buys.map(offerOf)),
      sells: markets.flatMap(({ sells }) => sells.map(offerOf)),
      repairs: repairs ? { price: repairs.price, rate: repairs.rate } : null,
    };
  for (const terms of pickups) offerPickup(battle, unit, terms);
}
