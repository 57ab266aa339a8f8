import type { Request } from '../../../../core/scenario/elements/orders';
import type { Trading } from '../../../../core/sim/trade/holds';
import { nameOfItem, quote, type Answer } from '../../../../core/sim/trade/quotes';
import { offersOf } from '../../../../core/sim/trade/sight';
import type { Offer } from '../../../../core/sim/trade/state';
import { matcher, searchable } from '../../../ui/search';

export const SIDES = ['all', 'buys', 'sells'] as const;
export const WARE_KINDS = ['goods', 'ammunition', 'individual items', 'services'] as const;

type WareKind = (typeof WARE_KINDS)[number];

/** One line of a market: something that it buys or sells, and what a ship would get for asking. */
export interface Ware {
  name: string;
  kind: WareKind;
  side: 'buys' | 'sells';
  price?: number;
  /** How many more the market deals in, where there is a limit. */
  left?: number;
  request: Request;
  answer: Answer;
}

export interface Filter {
  text: string;
  side: (typeof SIDES)[number];
  /** Empty for every kind. */
  kind: string;
  /** Only what the ship has to sell, or can both pay for and carry. */
  isPossible: boolean;
}

export const NO_FILTER: Filter = { text: '', side: 'all', kind: '', isPossible: false };

function kindOf({ setup }: Trading, item: string): WareKind {
  const { ammunition, stackable } = setup.items[item];
  return ammunition.length > 0 ? 'ammunition' : stackable ? 'goods' : 'individual items';
}

export function waresAt(view: Trading, ship: number, at: number): Ware[] {
  const market = offersOf(view, at);
  if (!market) return [];
  const asking = (request: Request): Pick<Ware, 'request' | 'answer'> => ({
    request,
    answer: quote(view, ship, at, request),
  });
  const listed = (side: Ware['side']): Ware[] =>
    market[side].map(({ item, price, left }: Offer) => ({
      name: nameOfItem(view, item),
      kind: kindOf(view, item),
      side,
      price,
      left: left < 0 ? undefined : left,
      ...asking({ deal: side === 'buys' ? 'sell' : 'buy', item }),
    }));
  const wares = [...listed('buys'), ...listed('sells')];
  const service = { kind: 'services', side: 'sells' } as const;
  if (wares.some(({ kind, side }) => kind === 'ammunition' && side === 'sells'))
    wares.push({ ...service, name: 'Rearming', ...asking({ deal: 'rearm' }) });
  if (market.repairs)
    wares.push({ ...service, name: 'Repairs', price: market.repairs.price, ...asking({ deal: 'repair' }) });
  return wares;
}

export function filtered(wares: readonly Ware[], filter: Filter): Ware[] {
  const matches = matcher(filter.text);
  return wares.filter(
    ({ name, side, kind, answer }) =>
      matches(searchable(name)) &&
      [side, 'all'].includes(filter.side) &&
      [kind, ''].includes(filter.kind) &&
      !(filter.isPossible && typeof answer === 'string'),
  );
}
