import { scaleLog } from 'd3-scale';
import { escapeUTF8 } from 'entities/escape';
import { isFound, type Price } from './result';

export const PRICE_CHART_NOTE =
  'A bar is the 95% interval of a fair cost, and its dot the best estimate. The upright line is the present cost.';

/** Blue and orange, which colour-blind eyes tell apart too. */
export const PRICE_CHART_STYLE = `
.report .prices { display: grid; grid-template-columns: fit-content(35%) minmax(8em, 1fr); gap: 0 1.2em; margin-top: .6em; padding-right: 1.2em; line-height: 22px }
.report .prices span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.report .prices svg { height: 22px; overflow: visible; color: #6fc3ff }
.report .prices .off { color: #ffa45c }
.report .prices .interval { stroke: currentColor; stroke-width: 8; opacity: .5 }
.report .prices circle { fill: currentColor }
.report .prices .cost { stroke: #dbe4f0; stroke-width: 2 }
@media print { .report .prices .cost { stroke: black } }`;

/** Ticks lie at least this many hundredths of the width apart. */
const TICK_GAP = 8;

/** 100 makes a better tick than 500, that than 200, and that than any other. */
const roundness = (tick: number): number => ['2', '5', '1'].indexOf(tick.toExponential().split('e')[0]);

/** Each interval against its present cost. The scale is logarithmic, so that equal shares look equal at any cost. */
export function priceChart(prices: readonly Price[]): string {
  const found = prices.filter(isFound);
  if (found.length === 0) return '';
  const values = found.flatMap(({ cost, low, high }) => [cost || low, low, high]);
  const scale = scaleLog([Math.min(...values) / 1.1, Math.max(...values) * 1.1], [0, 100]);
  const at = (points: number): string => `${scale(points).toFixed(2)}%`;
  const ticks: number[] = [];
  for (const tick of scale.ticks().sort((a, b) => roundness(b) - roundness(a)))
    if (ticks.every((each) => Math.abs(scale(tick) - scale(each)) >= TICK_GAP)) ticks.push(tick);
  const upright = (points: number, kind: string, inset: number): string =>
    `<line class="${kind}" x1="${at(points)}" x2="${at(points)}" y1="${inset}" y2="${22 - inset}"/>`;
  const rules = ticks.map((tick) => upright(tick, 'rule', 0)).join('');
  const rows = found.map(({ name, cost, fair, low, high, verdict }) => {
    const words = escapeUTF8(`${name} costs ${cost}, and is worth ${fair} (${low} to ${high})`);
    const shapes = [
      rules,
      `<line class="interval" x1="${at(low)}" x2="${at(high)}" y1="11" y2="11"/>`,
      `<circle cx="${at(fair)}" cy="11" r="4"/>`,
      cost > 0 ? upright(cost, 'cost', 2) : '',
    ];
    return `<span>${escapeUTF8(name)}</span><svg role="img"${verdict === 'fair' ? '' : ' class="off"'}><title>${words}</title>${shapes.join('')}</svg>`;
  });
  const labels = ticks.map((tick) => `<text x="${at(tick)}" y="16" text-anchor="middle">${tick}</text>`);
  return `<div class="prices">${rows.join('\n')}<span></span><svg aria-hidden="true">${labels.join('')}</svg></div>`;
}
