/** The scales and axes of every chart. Lengths are in the units of the chart's SVG, with y downward. */
import { scaleLinear } from 'd3-scale';
import { escapeUTF8 } from 'entities/escape';

/** A chart's size, and the edges of the area within it that holds the data. */
export interface ChartFrame {
  width: number;
  height: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** From the labels of the y axis to the area. */
  labelGap: number;
  /** The y of the x axis's labels. */
  baseline: number;
}

export interface Axis {
  /** The values at its ends. When they are equal, everything is drawn in the middle. */
  domain: readonly [from: number, to: number];
  ticks: readonly number[];
  format: (tick: number) => string;
}

interface TickLabel {
  x: number;
  y: number;
  text: string;
}

export interface Plot {
  frame: ChartFrame;
  /** From a value to its place, to a tenth of a unit. */
  x: (value: number) => number;
  y: (value: number) => number;
  xLabels: TickLabel[];
  /** Each has a grid line across the area, as the data of a path. */
  yLabels: (TickLabel & { rule: string })[];
}

/** How far below a line the baseline of a label lies that is centred on it. */
const HALF_TEXT = 4;

function scaleOf({ domain }: Axis, range: [number, number]): (value: number) => number {
  const scale = scaleLinear(domain, range);
  return (value) => Math.round(scale(value) * 10) / 10;
}

export function plotOf(frame: ChartFrame, across: Axis, up: Axis): Plot {
  const { left, right, top, bottom, labelGap, baseline } = frame;
  const x = scaleOf(across, [left, right]);
  const y = scaleOf(up, [bottom, top]);
  return {
    frame,
    x,
    y,
    xLabels: across.ticks.map((tick) => ({ x: x(tick), y: baseline, text: across.format(tick) })),
    yLabels: up.ticks.map((tick) => ({
      x: left - labelGap,
      y: y(tick) + HALF_TEXT,
      text: up.format(tick),
      rule: `M${left} ${y(tick)}H${right}`,
    })),
  };
}

function labelSvg({ x, y, text }: TickLabel, anchor: string): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${escapeUTF8(text)}</text>`;
}

/** A chart as markup: its axes, with some shapes over them. `label` is for screen readers. */
export function plotSvg(plot: Plot, label: string, shapes: readonly string[], className?: string): string {
  const parts = [
    ...plot.yLabels.map((each) => `<path class="rule" d="${each.rule}"/>${labelSvg(each, 'end')}`),
    ...plot.xLabels.map((each) => labelSvg(each, 'middle')),
    ...shapes,
  ];
  const { width, height } = plot.frame;
  return `<svg${className ? ` class="${className}"` : ''} viewBox="0 0 ${width} ${height}" role="img" aria-label="${escapeUTF8(label)}">${parts.join('')}</svg>`;
}
