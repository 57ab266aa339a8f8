import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { displayName } from '../../../../core/content/definitions/common';
import { TICK } from '../../../../core/sim/clock';
import { ACTIVE } from '../../../../core/sim/state';
import { CLEAR_SIGHT } from '../../../../core/sim/damage/environment';
import { IconButton } from '../../../ui/icon-button';
import { cargoFacts, Hold } from '../market/hold';
import { inspect } from '../playback';
import type { Showing } from '../battle-view';
import { firingOf, hindranceOf } from '../deck/wording';
import { Sections, Stores, type UnitProps } from './unit-meters';
import { doingOf, termsOf } from './wording';

type Fact = [name: string, value: string];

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
        <IconButton icon={X} label="Close" onClick={() => inspect(undefined)} />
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
