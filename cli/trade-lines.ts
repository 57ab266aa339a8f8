import { clock, type Summary } from '../core/report/summary/summary';
import type { EntrySummary } from '../core/report/summary/trade-summary';
import { describeCredits } from '../core/scenario/credits';

const MOST_LINES = 20;

function describeEntry(
  { t, kind, from, to, item, serial, amount, total }: EntrySummary,
  nameOf: (id: string) => string,
): string {
  const goods = serial === null ? `${amount} ${item ?? 'points'}` : `${item} no. ${serial}`;
  const way = from === to ? `aboard ${nameOf(from)}` : `from ${nameOf(from)} to ${nameOf(to)}`;
  return `${clock(t)} ${kind}: ${goods} ${way}${total > 0 ? ` for ${describeCredits(total)}` : ''}`;
}

function section(title: string, lines: string[]): string[] {
  const more = lines.length > MOST_LINES ? [`and ${lines.length - MOST_LINES} more, which --json lists`] : [];
  return lines.length > 0
    ? [title, ...[...lines.slice(0, MOST_LINES), ...more].map((line) => `  ${line}`)]
    : [];
}

/** What `run` prints about trade and credits. Nothing for a battle without either. */
export function tradeLines({ trade: { ledger, refusals }, factions, units }: Summary): string[] {
  const names = new Map(units.map(({ id, name }) => [id, name]));
  const nameOf = (id: string): string => names.get(id) ?? id;
  const traders = new Set(
    ledger.flatMap(({ total, fromFaction, toFaction }) => (total > 0 ? [fromFaction, toFaction] : [])),
  );
  return [
    ...section(
      'Trade',
      ledger.map((entry) => describeEntry(entry, nameOf)),
    ),
    ...section(
      'Refused',
      refusals.map(
        ({ t, unit, at, reason }) =>
          `${clock(t)} ${nameOf(unit)}${at === null ? '' : ` at ${nameOf(at)}`}: ${reason}`,
      ),
    ),
    ...section(
      'Credits',
      factions
        .filter(({ id, credits }) => credits > 0 || traders.has(id))
        .map(({ name, credits }) => `${name}: ${describeCredits(credits)}`),
    ),
  ];
}
