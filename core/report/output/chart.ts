import { escapeUTF8 } from 'entities/escape';
import { figure, type Chart } from '../document';
import { clock } from '../summary/summary';
import { plotOf, plotSvg, type ChartFrame } from './axes';

const FRAME: ChartFrame = {
  width: 860,
  height: 250,
  left: 72,
  right: 836,
  top: 10,
  bottom: 224,
  labelGap: 8,
  baseline: 244,
};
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
  const timeStep = TIME_STEPS.find((each) => each * 10 >= end) ?? 3600 * roundStep(end / 36_000);
  const plot = plotOf(
    FRAME,
    { domain: [0, end], ticks: multiples(timeStep, end), format: clock },
    { domain: [0, top], ticks: multiples(step, top), format: figure },
  );
  const lines = series.map(({ name, faction, values }) => {
    const points = values.map((value, i) => `${plot.x(seconds[i])},${plot.y(value)}`).join(' ');
    const area = `<polygon points="${FRAME.left},${FRAME.bottom} ${points} ${FRAME.right},${FRAME.bottom}"/>`;
    return `<g class="f${faction}"><title>${escapeUTF8(name)}</title>${area}<polyline points="${points}"/></g>`;
  });
  const legend = series.map(({ name, faction }) => `<b class="f${faction}">━ ${escapeUTF8(name)}</b>`);
  return `<figure>${plotSvg(plot, 'Strength over time', lines)}<figcaption>${legend.join(' ')}</figcaption></figure>`;
}
