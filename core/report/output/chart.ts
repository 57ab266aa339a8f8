import { escapeUTF8 } from 'entities/escape';
import { figure, type Chart } from '../document';
import { clock } from '../summary/summary';

const [WIDTH, HEIGHT] = [860, 250];
const [LEFT, RIGHT, TOP, BOTTOM] = [72, 836, 10, 224];
const TIME_STEPS = [1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800];

/** The least of 1, 2, 5, 10, 20 and so on that is no less than a value. */
function roundStep(least: number): number {
  let power = 1;
  while (5 * power < least) power *= 10;
  return [power, 2 * power].find((step) => step >= least) ?? 5 * power;
}

function multiples(step: number, most: number): number[] {
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, i) => i * step);
}

/** Strength over time as inline SVG, with its legend. */
export function chartHtml({ seconds, series }: Chart): string {
  const end = seconds[seconds.length - 1];
  const peak = Math.max(...series.map(({ values }) => Math.max(...values)));
  const step = roundStep(peak / 6);
  const top = Math.ceil(peak / step) * step;
  const x = (time: number): string => (LEFT + ((RIGHT - LEFT) * time) / end).toFixed(1);
  const y = (value: number): string => (BOTTOM - ((BOTTOM - TOP) * value) / top).toFixed(1);
  const timeStep = TIME_STEPS.find((each) => each * 10 >= end) ?? 3600 * roundStep(end / 36_000);
  const parts = [
    ...multiples(step, top).map(
      (value) =>
        `<path class="rule" d="M${LEFT} ${y(value)}H${RIGHT}"/><text x="${LEFT - 8}" y="${y(value)}" dy="4" text-anchor="end">${figure(value)}</text>`,
    ),
    ...multiples(timeStep, end).map(
      (time) => `<text x="${x(time)}" y="${HEIGHT - 6}" text-anchor="middle">${clock(time)}</text>`,
    ),
    ...series.map(({ name, faction, values }) => {
      const points = values.map((value, i) => `${x(seconds[i])},${y(value)}`).join(' ');
      const area = `<polygon points="${LEFT},${BOTTOM} ${points} ${RIGHT},${BOTTOM}"/>`;
      return `<g class="f${faction}"><title>${escapeUTF8(name)}</title>${area}<polyline points="${points}"/></g>`;
    }),
  ];
  const legend = series.map(({ name, faction }) => `<b class="f${faction}">━ ${escapeUTF8(name)}</b>`);
  return `<figure><svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Strength over time">${parts.join('')}</svg><figcaption>${legend.join(' ')}</figcaption></figure>`;
}
