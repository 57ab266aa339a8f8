import type { ReactNode } from 'react';
import type { FireStep } from '../../../../core/figures/fire';
import { formatFigure } from './format-figure';

const [WIDTH, HEIGHT] = [400, 110];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 392, 8, 92];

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
  const x = (range: number): number => LEFT + ((RIGHT - LEFT) * range) / farthest;
  const y = (fire: number): number => BOTTOM - ((BOTTOM - TOP) * fire) / most;
  const words = ({ name, steps }: Curve): string =>
    `${name}: ${steps.map(({ range, fire }) => `${formatFigure(fire)} out to ${formatFigure(range)} m`).join(', ') || 'unarmed'}`;
  const line = (curve: Curve, className: string, key?: number): ReactNode => (
    <path
      key={key}
      className={className}
      d={`M${LEFT} ${BOTTOM}${curve.steps.map(({ range, fire }) => `V${y(fire)}H${x(range)}`).join('')}V${BOTTOM}`}
    >
      <title>{words(curve)}</title>
    </path>
  );
  return (
    <svg
      className="fire-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Damage a second by range. ${words(own)}`}
    >
      {[0, 0.5, 1].map((share) => (
        <g key={share} textAnchor="end">
          <path className="rule" d={`M${LEFT} ${y(share * most)}H${RIGHT}`} />
          <text x={LEFT - 5} y={y(share * most) + 4}>
            {formatFigure(share * most)}
          </text>
          {share > 0 && (
            <text x={x(share * farthest)} y={HEIGHT - 3}>
              {formatFigure(share * farthest)} m
            </text>
          )}
        </g>
      ))}
      {peers.map((curve, i) => line(curve, 'peer', i))}
      {line(own, 'own')}
    </svg>
  );
}
