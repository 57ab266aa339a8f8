import { escapeUTF8 } from 'entities';
import { percent } from '../number-text';
import { figure } from '../report/document';
import { plotOf, plotSvg, type ChartFrame } from '../report/output/axes';
import { clock } from '../report/summary/summary';
import { matrixOf } from './matchup';
import type { Series, Study } from './study';
import { percentOf, sidesOf, summariseSeries, type SeriesSummary, type MeanPerRun } from './summary';

/** The lab's charts as markup, in which all text is escaped. They belong inside a `.report`, with CHART_STYLE. */

export const CHART_STYLE = `
.report .bars { display: grid; grid-template-columns: fit-content(35%) minmax(4em, 1fr) max-content; gap: .3em .8em; align-items: center; margin: .6em 0 1em; font-variant-numeric: tabular-nums }
.report .bars svg { width: 100%; height: 14px; overflow: visible }
.report .bars rect, .report .plot rect, .report .plot circle { fill: currentColor }
.report .bars .whole { opacity: .15 }
.report .bars line { stroke: #dbe4f0; stroke-width: 1.5 }
.report .plot { display: block; width: 100%; height: auto; color: #6fc3ff }
.report .plot text { fill: var(--dim); font-size: 13px }
.report .plot polyline { fill: none; stroke: currentColor }
.report .plot polygon { fill: currentColor; opacity: .15 }
.report table.heat { width: auto; border-collapse: separate; border-spacing: 2px }
.report .heat td, .report .heat th { padding: .4em .7em; border: 0; text-align: center }
.report .heat th:first-child, .report .heat td:last-child { text-align: left }
.report .heat .cell { color: #fff; border-radius: 3px }`;

interface Bar {
  label: string;
  faction: number;
  share: number;
  text: string;
  interval?: [number, number];
}

function bars(rows: readonly Bar[]): string {
  const at = (share: number): string => percent(share, 2);
  const cells = rows.map(({ label, faction, share, text, interval }) => {
    const whisker = interval
      ? `<line x1="${at(interval[0])}" x2="${at(interval[1])}" y1="7" y2="7"/>${interval.map((end) => `<line x1="${at(end)}" x2="${at(end)}" y1="2" y2="12"/>`).join('')}`
      : '';
    const shapes = `<rect class="whole" width="100%" height="14" rx="2"/><rect width="${at(share)}" height="14" rx="2"/>${whisker}`;
    return `<b class="f${faction}">${escapeUTF8(label)}</b><svg class="f${faction}" aria-hidden="true">${shapes}</svg><span>${escapeUTF8(text)}</span>`;
  });
  return `<div class="bars">${cells.join('\n')}</div>`;
}

/** A side has the colour of its first faction. */
function colorOf(factions: readonly { id: string }[], ids: readonly string[]): number {
  return factions.findIndex(({ id }) => id === ids[0]);
}

export function winRateChart({ factions, sides, draws, runs }: SeriesSummary): string {
  const rows = sides.map(({ factions: ids, name, rate, low, high }): Bar => ({
    label: name,
    faction: colorOf(factions, ids),
    share: rate,
    interval: [low, high],
    text: `${percentOf(rate)} (${percentOf(low)} to ${percentOf(high)})`,
  }));
  return bars(
    draws > 0
      ? [...rows, { label: 'Draws', faction: -1, share: draws / runs, text: percentOf(draws / runs) }]
      : rows,
  );
}

const MOST_BARS = 24;

function barOf({ factions }: SeriesSummary, { name, faction }: MeanPerRun): Pick<Bar, 'label' | 'faction'> {
  const number = factions.findIndex(({ id }) => id === faction);
  return {
    label: factions[number].name === name ? name : `${name} (${factions[number].name})`,
    faction: number,
  };
}

export function survivorChart(summary: SeriesSummary): string {
  return bars(
    summary.survivors.slice(0, MOST_BARS).map((each) => ({
      ...barOf(summary, each),
      share: each.mean / each.fielded,
      text: `${each.mean.toFixed(1)} of ${Number(each.fielded.toFixed(1))}`,
    })),
  );
}

export function damageChart(summary: SeriesSummary, by: 'types' | 'weapons'): string {
  const shares = summary.damage[by].slice(0, MOST_BARS);
  return bars(
    shares.map((each) => ({
      ...barOf(summary, each),
      share: each.mean / (shares[0].mean || 1),
      text: figure(each.mean),
    })),
  );
}

const FRAME: ChartFrame = {
  width: 860,
  height: 220,
  left: 56,
  right: 830,
  top: 12,
  bottom: 194,
  labelGap: 8,
  baseline: 214,
};

const MOST_BINS = 30;

export function lengthChart({ runs }: Series): string {
  if (runs.length === 0) return '';
  const lengths = runs.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const start = Math.floor(lengths[0]);
  const span = lengths[lengths.length - 1] - start;
  const step = Math.floor(span / MOST_BINS) + 1;
  const counts = Array<number>(Math.floor(span / step) + 1).fill(0);
  for (const seconds of lengths) counts[Math.floor((seconds - start) / step)]++;
  const peak = Math.max(...counts);
  const edges = [...counts.keys(), counts.length].filter((i) => i % Math.ceil(counts.length / 8) === 0);
  const timeAt = (edge: number): string => clock(start + edge * step);
  const plot = plotOf(
    FRAME,
    { domain: [0, counts.length], ticks: edges, format: timeAt },
    { domain: [0, peak], ticks: [0, peak], format: String },
  );
  const width = (FRAME.right - FRAME.left) / counts.length - 2;
  const columns = counts.map((count, i) => {
    const size = `width="${width.toFixed(1)}" height="${(FRAME.bottom - plot.y(count)).toFixed(1)}"`;
    return `<rect x="${plot.x(i) + 1}" y="${plot.y(count)}" ${size}><title>${count} from ${timeAt(i)}</title></rect>`;
  });
  return plotSvg(plot, 'Runs by their length', columns, 'plot');
}

/** Each side's win rate, with its interval as a band, over the swept values. */
export function sweepChart({ series, swept = '' }: Study): string {
  const points = series.filter(({ runs }) => runs.length > 0).map(summariseSeries);
  const values = series.map(({ value = 0 }) => value);
  const ticks = values.filter((_, i) => i % Math.ceil(values.length / 11) === 0);
  const plot = plotOf(
    FRAME,
    { domain: [values[0], values[values.length - 1]], ticks, format: String },
    { domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], format: percent },
  );
  const all = sidesOf(series[0]).map(({ name, factions }) => ({
    name,
    color: colorOf(series[0].factions, factions),
  }));
  const lines = all.map(({ name, color }, side) => {
    const path = (field: 'rate' | 'low' | 'high'): string[] =>
      points.map(({ value = 0, sides }) => `${plot.x(value)},${plot.y(sides[side][field])}`);
    // What later sides would hide is drawn wider, and shows as a rim.
    const covers = points.map(({ sides }) =>
      sides.slice(side + 1).map(({ rate }) => rate === sides[side].rate),
    );
    const hiding = all.filter((_, other) =>
      covers.some((here, i) => here[other] && covers.at(i + 1)?.[other]),
    ).length;
    const dots = points.map(({ value = 0, sides }, i) => {
      const { rate } = sides[side];
      return `<circle cx="${plot.x(value)}" cy="${plot.y(rate)}" r="${4 + 2 * covers[i].filter(Boolean).length}"><title>${escapeUTF8(name)} at ${value}: ${percentOf(rate)}</title></circle>`;
    });
    return `<g class="f${color}"><polygon points="${[...path('low'), ...path('high').reverse()].join(' ')}"/><polyline stroke-width="${2 + 4 * hiding}" points="${path('rate').join(' ')}"/>${dots.join('')}</g>`;
  });
  const legend = all
    .map(({ name, color }) => `<b class="f${color}">━ ${escapeUTF8(name)}</b>`)
    .join(' &nbsp; ');
  return `${plotSvg(plot, `Win rate by ${swept}`, lines, 'plot')}<p class="note">${legend}</p>`;
}

/** Blue where the row wins and orange where it loses, which colour-blind eyes tell apart too. */
function heatColor(rate: number): string {
  return `color-mix(in srgb, ${rate > 0.5 ? '#1f6fd0' : '#b8480f'} ${Math.round(Math.abs(rate - 0.5) * 200)}%, #2a3446)`;
}

/** Each cell has the number of its series as `data-series`. */
export function heatMap(study: Study): string {
  const { types, cells } = matrixOf(study);
  const rows = types.map(({ name, rate, verdict }, row) => {
    const scores = cells[row].map((cell) => {
      if (!cell) return '<td></td>';
      const hint = `${study.series[cell.series].label}: ${percentOf(cell.low)} to ${percentOf(cell.high)}`;
      return `<td class="cell" data-series="${cell.series}" style="background: ${heatColor(cell.rate)}" title="${escapeUTF8(hint)}">${percent(cell.rate)}</td>`;
    });
    return `<tr><th scope="row">${escapeUTF8(name)}</th>${scores.join('')}<td>${percent(rate)}${verdict ? `: <b>${verdict} for its price</b>` : ''}</td></tr>`;
  });
  const head = ['Row against column', ...types.map(({ name }) => name), 'In all'].map(
    (text) => `<th scope="col">${escapeUTF8(text)}</th>`,
  );
  return `<table class="heat"><thead><tr>${head.join('')}</tr></thead><tbody>${rows.join('\n')}</tbody></table>`;
}
