import type { ReactNode } from 'react';
import type { FireStep } from '../../../../core/figures/fire';
import { plotOf, type ChartFrame } from '../../../../core/report/output/axes';
import { formatFigure } from './format-figure';

const FRAME: ChartFrame = {
  width: 400,
  height: 110,
  left: 40,
  right: 392,
  top: 8,
  bottom: 92,
  labelGap: 5,
  baseline: 107,
};

export interface Curve {
  name: string;
  steps: FireStep[];
}

/** Damage a second against range: one ship's in front of those of its class. */
export function FireChart({ own, peers }: { own: Curve; peers: Curve[] }): ReactNode {
  const steps = [own, ...peers].flatMap((curve) => curve.steps);
  const [farthest, most] = (['range', 'fire'] as const).map((axis) =>
    steps.reduce((most, step) => Math.max(most, step[axis]), 1),
  );
  const { x, y, xLabels, yLabels } = plotOf(
    FRAME,
    { domain: [0, farthest], ticks: [farthest / 2, farthest], format: (range) => `${formatFigure(range)} m` },
    { domain: [0, most], ticks: [0, most / 2, most], format: formatFigure },
  );
  const words = ({ name, steps }: Curve): string =>
    `${name}: ${steps.map(({ range, fire }) => `${formatFigure(fire)} out to ${formatFigure(range)} m`).join(', ') || 'unarmed'}`;
  const line = (curve: Curve, className: string, key?: number): ReactNode => (
    <path
      key={key}
      className={className}
      d={`M${x(0)} ${y(0)}${curve.steps.map(({ range, fire }) => `V${y(fire)}H${x(range)}`).join('')}V${y(0)}`}
    >
      <title>{words(curve)}</title>
    </path>
  );
  return (
    <svg
      className="fire-chart"
      viewBox={`0 0 ${FRAME.width} ${FRAME.height}`}
      role="img"
      aria-label={`Damage a second by range. ${words(own)}`}
    >
      {yLabels.map(({ rule }) => (
        <path key={rule} className="rule" d={rule} />
      ))}
      {[...yLabels, ...xLabels].map((label, i) => (
        <text key={i} x={label.x} y={label.y} textAnchor="end">
          {label.text}
        </text>
      ))}
      {peers.map((curve, i) => line(curve, 'peer', i))}
      {line(own, 'own')}
    </svg>
  );
}
