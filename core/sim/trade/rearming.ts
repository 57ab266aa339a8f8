import { costOf, sumOfCredits } from '../../scenario/credits';
import { roomInGuns, shareRounds } from './ammunition';
import type { Trading } from './holds';
import { isQuote, quote } from './quotes';

export interface Rearming {
  /** What would be bought, in order. Empty when there is no deal. */
  loads: { item: string; amount: number }[];
  total: number;
  /** Whether the guns could take more of what the market sells than can be had or paid for. */
  isPartial: boolean;
}

/** What it would take to rearm a ship at a market as things stand. Nothing is changed. */
export function billForRearming(battle: Trading, unit: number, at: number): Rearming {
  const { setup, rules, units, sections, mounts, state } = battle;
  const credits = [...state.credits];
  const view: Trading = {
    ...{ setup, rules, units, sections },
    mounts: { ...mounts, ammo: mounts.ammo.slice() },
    state: { trade: state.trade, hostile: state.hostile, credits },
  };
  const faction = units.faction[unit];
  const items = state.trade.markets[at]?.sells.map(({ item }) => item) ?? [];
  const loads = items.flatMap((item) => {
    const answer = quote(view, unit, at, { deal: 'rearm', item });
    if (!isQuote(answer)) return [];
    credits[faction] = sumOfCredits(credits[faction], -costOf(answer.most, answer.price));
    shareRounds(view, unit, item, answer.most);
    return { item, amount: answer.most };
  });
  return {
    loads,
    total: sumOfCredits(state.credits[faction], -credits[faction]),
    isPartial: items.some((item) => roomInGuns(view, unit, item) > 0),
  };
}
