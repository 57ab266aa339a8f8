/** The forms in which prices are handed out. */
import { escapeUTF8 } from 'entities/escape';
import { csvOf } from '../../csv';
import { block, several, tableOf } from '../../report/document';
import { blocksHtml, htmlPage } from '../../report/output/html';
import { reportStyle } from '../../report/output/html-style';
import { describeMods } from '../comparing';
import { modLines } from '../forms';
import { PRICE_CHART_NOTE, PRICE_CHART_STYLE, priceChart } from './chart';
import { isFound, type Price, type Pricing } from './result';

export const PRICE_HEADINGS = ['Cost', 'Fair cost', '95% interval', 'Change', 'Verdict'];

/** What stands under `PRICE_HEADINGS`. */
export function priceCells(price: Price): string[] {
  if (!isFound(price)) return [`${price.cost}`, '–', '–', '–', 'no price'];
  const { cost, fair, low, high, verdict } = price;
  const shift = Math.round(100 * (fair / cost - 1));
  const change = cost === 0 ? '–' : `${shift > 0 ? '+' : ''}${shift}%`;
  return [
    `${cost}`,
    `${fair}`,
    `${low} to ${high}`,
    change,
    verdict === 'fair' ? 'in the interval' : verdict,
  ];
}

export function describeBattles({ runs, planned }: Pricing): string {
  return runs < planned ? `stopped after ${runs} of ${planned} battles` : several(runs, 'battle');
}

/** What the prices are measured against, and why any is missing. */
export function pricingNotes({ measuredAgainst, prices }: Pricing): string[] {
  const others = measuredAgainst === 1 ? 'the one other ship' : `the ${measuredAgainst} other ships and fits`;
  const unknown = prices.flatMap((price) => (isFound(price) ? [] : price));
  return [
    measuredAgainst > 0
      ? `Measured against the present costs of ${others} in the fleets.`
      : 'Every ship in the fleets was priced, so their total cost is kept.',
    ...[...new Set(unknown.map(({ reason }) => reason))].map((reason) => {
      const names = unknown.filter((each) => each.reason === reason).map(({ name }) => name);
      return `No price for ${names.join(', ')}: ${reason}.`;
    }),
  ];
}

const playedWithLines = (pricing: Pricing): string[] => [
  ...modLines(pricing),
  `To repeat it: ${pricing.command}`,
];

export function pricingText(pricing: Pricing): string {
  const rows = [
    ['Ship or fit', ...PRICE_HEADINGS],
    ...pricing.prices.map((price) => [price.key, ...priceCells(price)]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const last = widths.length - 1;
  const table = rows.map((row) =>
    row
      .map((cell, i) => (i === last ? cell : i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i])))
      .join('  '),
  );
  const lines = [
    `Fair costs: ${describeBattles(pricing)}`,
    ...table,
    ...pricingNotes(pricing),
    ...playedWithLines(pricing),
  ];
  return `${lines.join('\n')}\n`;
}

/** What `sandtable balance --price --json` prints. */
export function pricingJson(pricing: Pricing): Record<string, unknown> {
  return { ...pricing, mods: pricing.mods?.map(({ id }) => id) };
}

/** A row for each ship or fit. */
export function pricingCsv(pricing: Pricing): string {
  return csvOf([
    ['key', 'name', 'cost', 'fair', 'low', 'high', 'verdict', 'battles', 'mods', 'command'],
    ...pricing.prices.map((price) => {
      const { key, name, cost, verdict, battles } = price;
      const { fair, low, high } = { fair: undefined, low: undefined, high: undefined, ...price };
      return [key, name, cost, fair, low, high, verdict, battles, describeMods(pricing), pricing.command];
    }),
  ]);
}

export function pricingHtml(pricing: Pricing): string {
  const { prices } = pricing;
  const text = (lines: string[]): string => blocksHtml(lines.map((line) => block('text', line)));
  const table = tableOf(
    ['Ship or fit', ...PRICE_HEADINGS],
    1,
    prices,
    (price) => [price.name, ...priceCells(price)],
    prices.length,
  );
  return htmlPage('Fair costs', describeBattles(pricing), reportStyle([]) + PRICE_CHART_STYLE, [
    ['Chart', `${priceChart(prices)}<p class="note">${escapeUTF8(PRICE_CHART_NOTE)}</p>`],
    ['Table', blocksHtml(table) + text(pricingNotes(pricing))],
    ['Played with', text(playedWithLines(pricing))],
  ]);
}
