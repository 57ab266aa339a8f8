import { X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { displayName } from '../../../core/content/definitions/common';
import { describeErrand, isErrand, type Order } from '../../../core/scenario/orders';
import { TICK } from '../../../core/sim/clock';
import { ACTIVE } from '../../../core/sim/state';
import { STATUSES } from '../../../core/scenario/subject';
import { CLEAR_SIGHT } from '../../../core/sim/systems/environment';
import { dockOf } from '../../../core/sim/trade/docking';
import { INK } from '../../canvas/colors';
import { cargoFacts, Hold } from '../market/hold';
import { namesIn, tradingOf } from '../market/trading';
import { inspect } from '../playback';
import type { Showing } from '../showing';
import { Meter } from './meter';
import { firingOf, hindranceOf } from '../deck/wording';

interface UnitProps {
  showing: Showing;
  unit: number;
}

type Fact = [name: string, value: string];

export function percent(share: number): string {
  return `${Math.ceil(share * 100)}%`;
}

export function doingOf(showing: Showing, unit: number): string {
  const { status, target, retreating, returning, captor, stunned } = showing.frame.units;
  if (showing.captureOf(unit) > 0)
    return `${percent(showing.captureOf(unit))} captured by ${showing.factionName(captor[unit])}`;
  if (status[unit] !== ACTIVE) return STATUSES[status[unit]];
  if (showing.isStowed(unit)) return 'in its hangar';
  const host = dockOf(tradingOf(showing), unit);
  if (host >= 0) return `docked at ${showing.nameOf(host)}`;
  if (stunned[unit]) return 'stunned';
  if (retreating[unit]) return 'retreating';
  if (returning[unit]) return 'returning to its carrier';
  return target[unit] >= 0 ? `attacking ${showing.nameOf(target[unit])}` : 'active';
}

export function termsOf(showing: Showing, order: Order): string {
  if ('target' in order) {
    const other = showing.lastOf(order.target);
    return other === undefined ? order.target : showing.nameOf(other);
  }
  if (isErrand(order)) return describeErrand(order, namesIn(showing)).replace(`${order.tag} `, '');
  if (order.tag === 'move') return `to ${order.x}, ${order.y}`;
  if (order.tag === 'patrol') return order.points.length === 1 ? '1 point' : `${order.points.length} points`;
  return order.tag === 'hold' && order.seconds !== undefined ? `${order.seconds} s` : '';
}

/** Lists of facts, by their headings. */
function factsOf(showing: Showing, unit: number): Record<string, Fact[]> {
  const { units, mounts, hangars, tick } = showing.frame;
  const { guns, type, deck } = showing.hullOf(unit);
  const { orders, perks } = showing.roster[unit];
  const until = (end: number): string => `${Math.ceil(Math.max(0, end - tick) * TICK)} s`;
  const lasting = perks.map(({ perk, until: end }): Fact => [
    displayName(showing.setup.perks[perk]),
    until(end),
  ]);
  if (tick < units.defendUntil[unit]) lasting.push(['Defending', until(units.defendUntil[unit])]);
  const isActive = units.status[unit] === ACTIVE;
  return {
    Orders: isActive ? orders.map((order) => [order.tag, termsOf(showing, order)]) : [],
    Cargo: cargoFacts(showing, unit),
    Perks: showing.isPresent(unit) ? lasting : [],
    Weapons: guns.map(({ id, weapon }, number) => {
      const mount = units.firstMount[unit] + number;
      const ammo = mounts.ammo[mount] < 0 ? '' : `${mounts.ammo[mount]} of ${weapon.ammo} left`;
      return [
        `${id}: ${displayName(weapon)}`,
        mounts.working[mount] ? (hindranceOf(showing, mount) ?? ammo) : 'lost',
      ];
    }),
    'Rate of fire': deck ? guns.map(({ id }, gun) => [id, firingOf(showing, unit, gun)]) : [],
    Hangars: type.hangars.map(({ ship }, number) => {
      const row = units.firstHangar[unit] + number;
      const aboard = hangars.stock[row] + hangars.stowed[row];
      return [displayName(showing.setup.ships[ship]), `${hangars.out[row]} out, ${aboard} aboard`];
    }),
    Skills: [
      ['Weaponry', `${Math.round(units.weaponry[unit] * 100)}%`],
      ['Tactics', `${Math.round(units.tactics[unit] * 100)}%`],
    ],
    Sensors: units.sight[unit] < CLEAR_SIGHT ? [['Range', `${units.sight[unit]} m`]] : [],
  };
}

export function Stores({ showing, unit }: UnitProps): ReactNode {
  const { shield, energy, crew } = showing.frame.units;
  const { type, deck } = showing.hullOf(unit);
  const stores = [
    ['Shield', shield[unit], type.shield.capacity, INK.shield],
    ['Energy', energy[unit], type.abilities.length > 0 ? type.energy.capacity : 0, INK.energy],
    ['Crew', crew[unit], deck?.people ?? type.hull.crew, INK.good],
  ] as const;
  return stores.map(
    ([label, left, whole, color]) =>
      whole > 0 && (
        <Meter
          key={label}
          label={label}
          detail={`${Math.round(left)} of ${whole}`}
          share={left / whole}
          color={color}
        />
      ),
  );
}

export function Sections({ showing, unit }: UnitProps): ReactNode {
  const { units, modules } = showing.frame;
  const hull = showing.hullOf(unit);
  return hull.sections.map(({ id }, section) => {
    const share = showing.conditionOf(unit, section);
    return (
      <Fragment key={id}>
        <Meter label={id} detail={percent(share)} share={share} color={showing.colorOf(unit)} />
        <div className="modules">
          {hull.modules.map((module, number) => {
            const left = modules.health[units.firstModule[unit] + number] / module.health;
            const state = left <= 0 ? 'lost' : left < 1 ? 'warning' : '';
            return (
              module.section === section && (
                <span key={module.id} className={`badge ${state}`} title={module.kind}>
                  {module.id} {left <= 0 ? 'lost' : left < 1 && percent(left)}
                </span>
              )
            );
          })}
        </div>
      </Fragment>
    );
  });
}

/** All that is known of the clicked unit. */
export function UnitCard({ showing, unit }: UnitProps): ReactNode {
  return (
    <section className="card unit-card" aria-label="Unit" tabIndex={0}>
      <header>
        <div className="two-lines">
          <strong role="heading" aria-level={2}>
            {showing.nameOf(unit)}{' '}
            {showing.commanders.has(unit) && <span className="badge warning">command</span>}
          </strong>
          <span className="faint">
            {displayName(showing.hullOf(unit).type)}, {doingOf(showing, unit)}
          </span>
        </div>
        <button className="icon" aria-label="Close" onClick={() => inspect(undefined)}>
          <X />
        </button>
      </header>
      <Stores showing={showing} unit={unit} />
      <Sections showing={showing} unit={unit} />
      <Hold showing={showing} unit={unit} />
      {Object.entries(factsOf(showing, unit)).map(
        ([title, facts]) =>
          facts.length > 0 && (
            <div key={title} className="facts" role="group" aria-label={title}>
              <h3 className="faint">{title}</h3>
              {facts.map(([name, value], index) => (
                <p key={index}>
                  <span className="path">{name}</span> <span className="faint">{value}</span>
                </p>
              ))}
            </div>
          ),
      )}
    </section>
  );
}
