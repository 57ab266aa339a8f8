import type { ReactNode } from 'react';
import { displayName } from '../../../../core/content/definitions/common';
import { TICK } from '../../../../core/sim/clock';
import { INK } from '../../../canvas/colors';
import { Meter } from '../../../ui/meter';
import { Hold } from '../market/hold';
import { give } from '../playback';
import type { Showing } from '../battle-view';
import { ControlKey } from './control-key';
import { ABILITY_CONTROLS } from './controls';
import { speedOf, type Seat } from './seat';
import { hindranceOf } from '../deck/wording';
import { Sections, Stores } from '../panels/unit-meters';

export interface SeatProps {
  showing: Showing;
  seat: Seat;
}

/** Guns of one weapon as one meter: the rounds left, and how near the next shot is. */
export function Ammunition({
  showing,
  unit,
  guns,
}: {
  showing: Showing;
  unit: number;
  guns: number[];
}): ReactNode {
  const { units, mounts } = showing.frame;
  const { weapon } = showing.hullOf(unit).guns[guns[0]];
  const rows = guns.map((gun) => units.firstMount[unit] + gun).filter((mount) => mounts.working[mount]);
  const rounds = rows.reduce((sum, mount) => sum + mounts.ammo[mount], 0);
  const wait = Math.min(
    weapon.reload,
    ...rows.filter((mount) => mounts.ammo[mount] !== 0).map((mount) => mounts.cooldown[mount]),
  );
  const hindrance = rows.map((mount) => hindranceOf(showing, mount)).find(Boolean);
  const hindered = rows.filter((mount) => hindranceOf(showing, mount) === hindrance).length;
  const stock = rounds < 0 ? 'unlimited' : `${rounds} left`;
  const supply = hindrance
    ? `${hindered < rows.length ? `${hindered} of ${rows.length}: ` : ''}${hindrance}`
    : stock;
  return (
    <Meter
      label={`${displayName(weapon)}${rows.length > 1 ? ` ×${rows.length}` : ''}`}
      detail={rows.length > 0 ? supply : 'lost'}
      share={1 - Math.max(0, wait) / weapon.reload}
      color={INK.gold}
    />
  );
}

function Weapons({ showing, seat: { unit } }: SeatProps): ReactNode {
  const { guns } = showing.hullOf(unit);
  return [...new Set(guns.map(({ weapon }) => weapon))].map((weapon, index) => (
    <Ammunition
      key={index}
      showing={showing}
      unit={unit}
      guns={[...guns.keys()].filter((gun) => guns[gun].weapon === weapon)}
    />
  ));
}

function Abilities({ showing, seat: { unit } }: SeatProps): ReactNode {
  const { units, abilities, tick } = showing.frame;
  return showing.hullOf(unit).type.abilities.map((key, number) => {
    const ability = showing.setup.abilities[key];
    const wait = Math.ceil((abilities.readyAt[units.firstAbility[unit] + number] - tick) * TICK);
    const lack =
      wait > 0 ? `${wait} s` : units.energy[unit] < ability.energy && `needs ${ability.energy} energy`;
    const control = ABILITY_CONTROLS.at(number);
    return (
      <button
        key={number}
        className="ability"
        title={ability.description}
        disabled={lack !== false}
        onClick={() => give({ type: 'ability', number })}
      >
        {control && <ControlKey id={control} />} <span className="path">{displayName(ability)}</span>{' '}
        <span>{lack || 'ready'}</span>
      </button>
    );
  });
}

export function ShipPanel({ showing, seat }: SeatProps): ReactNode {
  const { unit, isTurret } = seat;
  return (
    <section className="card ship-panel" aria-label="Your ship" tabIndex={0}>
      <header>
        <strong className="path">{showing.nameOf(unit)}</strong>
        <span className="faint">{Math.round(speedOf(showing, unit))} m/s</span>
      </header>
      <Stores showing={showing} unit={unit} />
      <Sections showing={showing} unit={unit} />
      <Hold showing={showing} unit={unit} />
      {!isTurret && <Weapons showing={showing} seat={seat} />}
      {!isTurret && <Abilities showing={showing} seat={seat} />}
    </section>
  );
}
