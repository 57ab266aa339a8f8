import { idOf } from '../../content/catalog';
import { costOf, sumOfCredits } from '../../scenario/credits';
import type { Delivery } from '../../scenario/contexts/world';
import { type Battle, idOfUnit, idOrNull, secondsOf } from '../battle';
import type { LedgerEntry, Lot } from './state';

/** The trade ledger, the factions' purses, and the events that tell of both. */

const MOST_REFUSALS = 50;

/** Adds an entry, and returns its place. */
export function enter(
  { state, units }: Battle,
  kind: LedgerEntry['kind'],
  from: number,
  to: number,
  { item, serial, amount, damage }: Lot,
  more: Partial<LedgerEntry> = {},
): number {
  const parties = { from, fromFaction: units.faction[from], to, toFaction: units.faction[to] };
  const entry = {
    tick: state.tick,
    kind,
    ...parties,
    item,
    serial,
    amount,
    price: 0,
    spent: 0,
    damage,
    ...more,
  };
  return state.trade.entries.push(entry) - 1;
}

/** Without a payer, the money is new. */
export function moveCredits(
  { state: { credits } }: Battle,
  payer: number | undefined,
  payee: number,
  sum: number,
): void {
  if (payer !== undefined) credits[payer] = sumOfCredits(credits[payer], -sum);
  credits[payee] = sumOfCredits(credits[payee], sum);
}

/** The ship that came for a deal, and the unit that it came to. */
function partiesTo({ kind, from, to }: Pick<LedgerEntry, 'kind' | 'from' | 'to'>): {
  unit: number;
  at: number;
} {
  return kind === 'sale' ? { unit: from, at: to } : { unit: to, at: from };
}

/** Counts some more of an entry toward `<delivered>`. What is bought back from a market no longer counts. */
export function countDelivery({ state: { trade } }: Battle, entry: LedgerEntry, amount: number): void {
  const { kind, item } = entry;
  if (kind !== 'sale' && kind !== 'pickup' && kind !== 'purchase') return;
  const { at } = partiesTo(entry);
  const faction = kind === 'purchase' ? entry.toFaction : entry.fromFaction;
  const tally = (trade.deliveries[`${at} ${faction} ${item}`] ??= { at, faction, item, amount: 0 });
  tally.amount = Math.max(0, tally.amount + (kind === 'purchase' ? -amount : amount));
}

export function amountDelivered({ state, rules }: Battle, wanted: Delivery): number {
  let sum = 0;
  for (const { at, faction, item, amount } of Object.values(state.trade.deliveries)) {
    const { origin } = state.roster[at];
    const isTheirs = wanted.faction === undefined || rules.factionNumbers.get(wanted.faction) === faction;
    if (isTheirs && (wanted.item ?? item) === item && (wanted.at ?? origin) === origin) sum += amount;
  }
  return sum;
}

/** Tells of a deal, once nothing more will be added to its entry. */
export function announceEntry(battle: Battle, entry: LedgerEntry): void {
  const { kind, amount, price } = entry;
  const parties = partiesTo(entry);
  const head = { unit: idOfUnit(battle, parties.unit), at: idOfUnit(battle, parties.at) };
  const sums = { amount, price, total: costOf(amount, price) };
  const [t, item, serial] = [secondsOf(battle), idOf(entry.item), entry.serial || null];
  if (kind === 'repair') battle.events?.push({ t, type: 'repair', ...head, ...sums });
  else if (kind === 'salvage') battle.events?.push({ t, type: 'salvage', ...head, item, amount, serial });
  else if (kind === 'sale' || kind === 'purchase' || kind === 'pickup')
    battle.events?.push({ t, type: 'trade', ...head, item, ...sums, kind, serial });
}

export function refuse(battle: Battle, unit: number, at: number, reason: string): void {
  const { tick, trade } = battle.state;
  if (trade.refusals.push({ tick, unit, at, reason }) > MOST_REFUSALS) trade.refusals.shift();
  battle.events?.push({
    t: secondsOf(battle),
    type: 'refusal',
    unit: idOfUnit(battle, unit),
    at: idOrNull(battle, at),
    reason,
  });
}
