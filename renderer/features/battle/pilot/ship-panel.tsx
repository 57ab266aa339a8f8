import type { ReactNode } from 'react';
import { displayName } from '../../../../core/content/definitions/common';
import { TICK } from '../../../../core/sim/clock';
import { INK } from '../../../canvas/colors';
import { Meter } from '../../../ui/meter';
import { Hold } from '../market/hold';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { ControlKey } from '../../../services/controls/control-key';
import { ABILITY_CONTROLS } from '../../../services/controls/controls';
import { speedOf, type Seat } from './seat';
import { demandsOf, holdOf, progressOf } from '../../../services/battle/view/gun-wording';
import { Design } from './design';
import { Sections, Stores } from '../panels/unit-meters';
import { give } from '../../../services/battle/shown';

export interface SeatProps {
  battleView: BattleView;
  seat: Seat;
}

/** Guns of one weapon as one meter: the rounds left, and how near the next shot is. */
export function Ammunition({
  battleView,
  unit,
  guns,
}: {
  battleView: BattleView;
  unit: number;
  guns: number[];
}): ReactNode {
  const { units, mounts } = battleView.frame;
  const gun = battleView.hullOf(unit).guns[guns[0]];
  const { weapon } = gun;
  // A gun that takes time to fire waits for its pause, and any other for one barrel's reload.
  const reload = gun.timed ? Math.max(gun.pause, TICK) : weapon.reload;
  const rows = guns.map((number) => units.firstMount[unit] + number).filter((mount) => mounts.working[mount]);
  const rounds = rows.reduce((sum, mount) => sum + mounts.ammo[mount], 0);
  const wait = Math.min(
    reload,
    ...rows.filter((mount) => mounts.ammo[mount] !== 0).map((mount) => mounts.cooldown[mount]),
  );
  const hindrance = rows.map((mount) => holdOf(battleView, unit, mount)).find(Boolean);
  const hindered = rows.filter((mount) => holdOf(battleView, unit, mount) === hindrance).length;
  const stock = rounds < 0 ? 'unlimited' : `${rounds} left`;
  const supply = hindrance
    ? `${hindered < rows.length ? `${hindered} of ${rows.length}: ` : ''}${hindrance}`
    : stock;
  const progress = rows.map((mount) => progressOf(battleView, unit, gun, mount)).find(Boolean);
  const charged = Math.max(0, ...rows.map((mount) => mounts.charged[mount]));
  const demands = demandsOf(gun);
  return (
    <>
      <Meter
        label={`${displayName(weapon)}${rows.length > 1 ? ` ×${rows.length}` : ''}`}
        detail={rows.length > 0 ? (progress ?? supply) : 'lost'}
        share={charged || 1 - Math.max(0, wait) / reload}
        color={charged > 0 ? INK.energy : INK.gold}
      />
      {demands && <p className="faint gun-note">{demands}</p>}
    </>
  );
}

function Weapons({ battleView, seat: { unit } }: SeatProps): ReactNode {
  const { guns } = battleView.hullOf(unit);
  return [...new Set(guns.map(({ weapon }) => weapon))].map((weapon, index) => (
    <Ammunition
      key={index}
      battleView={battleView}
      unit={unit}
      guns={[...guns.keys()].filter((gun) => guns[gun].weapon === weapon)}
    />
  ));
}

function Abilities({ battleView, seat: { unit } }: SeatProps): ReactNode {
  const { units, abilities, tick } = battleView.frame;
  return battleView.hullOf(unit).type.abilities.map((key, number) => {
    const ability = battleView.setup.abilities[key];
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

export function ShipPanel({ battleView, seat }: SeatProps): ReactNode {
  const { unit, isTurret } = seat;
  return (
    <section className="card ship-panel" aria-label="Your ship" tabIndex={0}>
      <header>
        <strong className="path">{battleView.nameOf(unit)}</strong>
        <span className="faint">{Math.round(speedOf(battleView, unit))} m/s</span>
      </header>
      <Design battleView={battleView} unit={unit} />
      <Stores battleView={battleView} unit={unit} />
      <Sections battleView={battleView} unit={unit} />
      <Hold battleView={battleView} unit={unit} />
      {!isTurret && <Weapons battleView={battleView} seat={seat} />}
      {!isTurret && <Abilities battleView={battleView} seat={seat} />}
    </section>
  );
}
