import type { ReactNode } from 'react';
import { displayName } from '../../../../core/content/definitions/common';
import type { Turret } from '../../../../core/content/definitions/turret';
import type { Weapon } from '../../../../core/content/definitions/weapon';
import { BARE_MOUNT, fireOf, weaponsIn } from '../../../../core/figures/fire';
import { gunTraits } from '../../../../core/figures/traits';
import { toSignificant } from '../../../../core/math/round';
import { radians } from '../../../../core/math/trig';
import { gunOf } from '../../../../core/sim/gun';
import { INK } from '../../../canvas/colors';
import { useWorkshop } from '../store';

const REACH = 250;
const MOST_SHOTS_SHOWN = 40;

/** How many significant digits the figures have. */
const DIGITS = 3;

/** The radius at which the larger of a mine's two circles is drawn. */
const MINE_RADIUS = 50;

/** A mine from above: how near an enemy must come, and how far the blast reaches. */
function MineView({ weapon, color }: { weapon: Weapon; color: string }): ReactNode {
  const { fuse, blastRadius } = weapon;
  const scale = MINE_RADIUS / Math.max(fuse, blastRadius, 1);
  return (
    <svg viewBox="-160 -66 320 140" role="img" aria-label={`Reach of ${displayName(weapon)}`}>
      <circle r={blastRadius * scale} fill={color} opacity={0.22} />
      <circle r={fuse * scale} fill="none" stroke={color} strokeDasharray="3 3" />
      <circle r={3} fill={color} />
      <text y={66} textAnchor="middle" fontSize={9} fill={INK.text}>
        {fuse > 0 ? `Goes off at ${fuse} m` : 'Goes off when it is touched'}
      </text>
    </svg>
  );
}

/** A weapon's line of fire: its cone of scatter, the shots that are in the air at once, its minimum range and its blast. */
export function GunView({ weapon, turret }: { weapon: Weapon; turret?: Turret }): ReactNode {
  const catalog = useWorkshop((state) => state.catalog);
  const gun = gunOf(BARE_MOUNT, turret, weapon, -1, weaponsIn(catalog));
  const color = weapon.color ?? INK.accent;
  const traits = gunTraits(catalog, gun).map((trait) => trait[0].toLowerCase() + trait.slice(1));
  if (gun.laid)
    return (
      <>
        <MineView weapon={weapon} color={color} />
        <p className="hull-readout">{traits.join(', ')}</p>
      </>
    );
  const scale = REACH / weapon.range;
  const half = Math.min(radians(weapon.spread / 2), Math.PI - 0.001);
  const [x, y] = [REACH * Math.cos(half), REACH * Math.sin(half)];
  const flight = weapon.range / weapon.speed;
  const shots = Math.min(MOST_SHOTS_SHOWN, Math.ceil(flight * gun.shotsPerSecond));
  const facts = [
    `${toSignificant(fireOf([gun]), DIGITS)} damage/s`,
    gun.instant ? 'arrives at once' : `${weapon.speed} m/s`,
    weapon.spread > 0 &&
      `scatters over ${toSignificant(weapon.range * radians(weapon.spread), DIGITS)} m at full range`,
    turret &&
      (turret.turnRate > 0
        ? `turns about in ${toSignificant(180 / turret.turnRate, DIGITS)} s`
        : 'does not turn'),
    ...traits.filter((trait) => trait !== 'beam'),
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
        {weapon.blastRadius > 0 && (
          <circle cx={REACH} r={Math.min(40, weapon.blastRadius * scale)} fill={color} opacity={0.3} />
        )}
        {weapon.minRange > 0 && (
          <path
            d={`M${Math.min(REACH, weapon.minRange * scale)} -14v28`}
            stroke={INK.gold}
            strokeDasharray="2 2"
          />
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
