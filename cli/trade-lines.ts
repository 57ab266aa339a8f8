import { clock, type Summary } from '../core/report/summary';
import type { EntrySummary } from '../core/report/trade-summary';
import { describeCredits } from '../core/scenario/credits';

const MOST_LINES = 20;

function describeEntry({ t, kind, from, to, item, serial, amount, total }: EntrySummary): string {
  const goods = serial === null ? `${amount} ${item ?? 'points'}` : `${item} no. ${serial}`;
  const way = from === to ? `aboard ${from}` : `from ${from} to ${to}`;
  return `${clock(t)} ${kind}: ${goods} ${way}${total > 0 ? ` for ${describeCredits(total)}` : ''}`;
}

function section(title: string, lines: string[]): string[] {
  const more = lines.length > MOST_LINES ? [`and ${lines.length - MOST_LINES} more, which --json lists`] : [];
  return lines.length > 0
    ? [title, ...[...lines.slice(0, MOST_LINES), ...more].map((line) => `  ${line}`)]
    : [];
}

/** What `run` prints about trade. Nothing for a battle without any. */
export function tradeLines({ trade: { ledger, refusals }, factions }: Summary): string[] {
  const traders = new Set(
    ledger.flatMap(({ total, fromFaction, toFaction }) => (total > 0 ? [fromFaction, toFaction] : [])),
  );
  return [
    ...section('Trade', ledger.map(describeEntry)),
    ...section(
      'Refused',
      refusals.map(
        ({ t, unit, at, reason }) => `${clock(t)} ${unit}${at === null ? '' : ` at ${at}`}: ${reason}`,
      ),
    ),
    ...section(
      'Credits',
      factions
        .filter(({ id }) => traders.has(id))
        .map(({ name, credits }) => `${name}: ${describeCredits(credits)}`),
    ),
  ];
}
