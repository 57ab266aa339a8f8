import type { ReactNode } from 'react';
import { displayName } from '../../../../core/content/definitions/common';
import { mount } from '../../../../core/content/definitions/fittings';
import type { Turret } from '../../../../core/content/definitions/turret';
import type { Weapon } from '../../../../core/content/definitions/weapon';
import { defaultsOf } from '../../../../core/content/fields/read';
import { toSignificant } from '../../../../core/math/round';
import { radians } from '../../../../core/math/trig';
import { damagePerSecond, gunOf } from '../../../../core/sim/gun';
import { INK } from '../../../canvas/colors';

const REACH = 250;
const MOST_SHOTS_SHOWN = 40;

/** How many significant digits the figures have. */
const DIGITS = 3;

/** A weapon's line of fire: its cone of scatter, and the shots that are in the air at once. */
export function GunView({ weapon, turret }: { weapon: Weapon; turret?: Turret }): ReactNode {
  const gun = gunOf(defaultsOf(mount), turret, weapon, -1);
  const color = weapon.color ?? INK.accent;
  const half = Math.min(radians(weapon.spread / 2), Math.PI - 0.001);
  const [x, y] = [REACH * Math.cos(half), REACH * Math.sin(half)];
  const flight = weapon.range / weapon.speed;
  const shots = Math.min(MOST_SHOTS_SHOWN, Math.ceil((flight * gun.barrels) / weapon.reload));
  const facts = [
    `${toSignificant(damagePerSecond(gun) < 1e-3 ? 0 : damagePerSecond(gun), DIGITS)} damage/s`,
    gun.instant ? 'arrives at once' : `${weapon.speed} m/s`,
    weapon.spread > 0 &&
      `scatters over ${toSignificant(weapon.range * radians(weapon.spread), DIGITS)} m at full range`,
    turret &&
      (turret.turnRate > 0
        ? `turns about in ${toSignificant(180 / turret.turnRate, DIGITS)} s`
        : 'does not turn'),
  ];
  return (
    <>
      <svg viewBox="-40 -70 320 140" role="img" aria-label={`Line of fire of ${displayName(weapon)}`}>
        <path
          d={`M0 0L${x} ${-y}A${REACH} ${REACH} 0 ${Number(x < 0)} 1 ${x} ${y}Z`}
          fill={color}
          stroke={color}
          opacity={0.22}
        />
        {gun.instant ? (
          <path d={`M0 0H${REACH}`} stroke={color} strokeWidth={2} />
        ) : (
          Array.from({ length: shots }, (_, i) => (
            <path
              key={i}
              d={`M${(REACH * (i + 0.6)) / shots} 0h4`}
              transform={`rotate(${(((i * 0.618 + 0.5) % 1) - 0.5) * weapon.spread})`}
              stroke={color}
              strokeWidth={2}
            />
          ))
        )}
        {turret && <circle r={12} fill="#243044" stroke={INK.faint} />}
        {Array.from({ length: gun.barrels }, (_, i) => (
          <path
            key={i}
            d={`M-2 ${((i + 0.5) / gun.barrels - 0.5) * 16}h24`}
            stroke={INK.text}
            strokeWidth={Math.min(3, 10 / gun.barrels)}
          />
        ))}
        <path d={`M0 46v8m0 -4H${REACH}m0 -4v8`} stroke={INK.faint} fill="none" />
        <text x={REACH / 2} y={64} textAnchor="middle" fontSize={9} fill={INK.text}>
          {weapon.range} m
        </text>
      </svg>
      <p className="hull-readout">{facts.filter(Boolean).join(', ')}</p>
    </>
  );
}
