import { idOf } from '../../content/catalog';
import type { PickupTerms } from '../elements/cargo';
import { describeCredits, sumOfCredits } from '../credits';
import { partsNamed, type ScenarioView } from '../view';
import type { Delivery } from '../contexts/world';

/** The most that trade could ever come to in a scenario. */

export function whyNotDelivered(
  view: ScenarioView,
  { item, at }: Delivery,
  amount: number,
): string | undefined {
  const isWanted = (offer: { item: string }): boolean => (item ?? offer.item) === offer.item;
  const places = partsNamed(view, 'unit').filter(({ value }) => (at ?? value.id) === value.id);
  const pickups = (view.byTag.get('pickup') ?? []).map(({ value }) => value as unknown as PickupTerms);
  // The player can offer a pickup at any unit of theirs.
  const player = view.scenario.factions.find((faction) => faction.player)?.id;
  if (pickups.some(isWanted) || (at !== undefined && places.some(({ value }) => value.faction === player)))
    return undefined;
  let most = 0;
  for (const { value, parent } of places)
    for (const offer of value.markets.flatMap(({ buys }) => buys).filter(isWanted))
      most += parent ? Infinity : (offer.amount ?? Infinity);
  if (most >= amount) return undefined;
  const goods = item === undefined ? 'anything' : idOf(item);
  if (most > 0) return `${at === undefined ? 'the markets buy' : `"${at}" buys`} only ${most} in all`;
  return at === undefined ? `no market buys ${goods}` : `"${at}" does not buy ${goods}`;
}

export function whyNotAsRich(view: ScenarioView, least: number): string | undefined {
  const isMinted = view.byTag
    .get('pay')
    ?.some(({ value }) => (value as { from?: string }).from === undefined);
  const all = sumOfCredits(...view.scenario.factions.map(({ credits }) => credits));
  return isMinted || all >= least ? undefined : `all factions together have only ${describeCredits(all)}`;
}
