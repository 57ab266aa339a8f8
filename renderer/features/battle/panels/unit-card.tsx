import { X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { capitalised } from '../../../../core/capitalised';
import { launchesOf, mostActiveOf } from '../../../../core/content/definitions/ability';
import { displayName } from '../../../../core/content/definitions/common';
import { deathBlastRadiusOf } from '../../../../core/content/definitions/ship';
import { describeCommander } from '../../../../core/scenario/commanders';
import { levelOf } from '../../../../core/sim/commander/delegation';
import type { Hull } from '../../../../core/sim/hull';
import { TICK } from '../../../../core/sim/clock';
import { ACTIVE } from '../../../../core/sim/state';
import { CLEAR_SIGHT } from '../../../../core/sim/damage/environment';
import { IconButton } from '../../../ui/icon-button';
import { cargoFacts, Hold } from '../market/hold';
import type { BattleView } from '../../../services/battle/view/battle-view';
import {
  explainGroup,
  groupsWith,
  isHandedOver,
  knownOrdersOf,
  whyUnplanned,
} from '../../../services/battle/view/commanders';
import { firingOf } from '../../../services/battle/view/deck-wording';
import { demandsOf, holdOf, progressOf } from '../../../services/battle/view/gun-wording';
import { Sections, Stores, type UnitProps } from './unit-meters';
import { designOf, doingOf, termsOf } from './wording';
import { inspectUnit } from '../../../services/battle/shown';
import { percent } from '../../../../core/number-text';

/** A note goes on a line of its own. */
type Fact = [name: string, value: string, note?: string];

function deathBlastOf({ type, radius }: Hull): Fact[] {
  const { deathBlast } = type.hull;
  return deathBlast > 0 ? [[`${deathBlast} damage`, `within ${deathBlastRadiusOf(type, radius)} m`]] : [];
}

/** For each type of craft that its abilities launch, how many are out. */
function launchedOf(battleView: BattleView, unit: number): Fact[] {
  const { count, carrier, hangar, status } = battleView.frame.units;
  const { abilities, ships } = battleView.setup;
  return launchesOf(battleView.hullOf(unit).type.abilities, (key) => abilities[key]).map((effect): Fact => {
    let out = 0;
    for (let craft = unit + 1; craft < count; craft++)
      if (carrier[craft] === unit && hangar[craft] < 0 && status[craft] === ACTIVE)
        out += Number(battleView.hullOf(craft).key === effect.ship);
    return [displayName(ships[effect.ship]), `${out} of ${mostActiveOf(effect)} out`];
  });
}

/** Lists of facts, by their headings. */
function factsOf(battleView: BattleView, unit: number): Record<string, Fact[]> {
  const { units, mounts, hangars, tick } = battleView.frame;
  const { guns, type, deck, sensorRange, writtenRole } = battleView.hullOf(unit);
  const { perks } = battleView.roster[unit];
  const orders = knownOrdersOf(battleView, unit);
  const until = (end: number): string => `${Math.ceil(Math.max(0, end - tick) * TICK)} s`;
  const lasting = perks.map(({ perk, until: end }): Fact => [
    displayName(battleView.setup.perks[perk]),
    until(end),
  ]);
  if (tick < units.defendUntil[unit]) lasting.push(['Defending', until(units.defendUntil[unit])]);
  const isActive = units.status[unit] === ACTIVE;
  const sight = Math.min(units.sight[unit], sensorRange);
  const sensors: Fact[] = sight < CLEAR_SIGHT ? [['Range', `${sight} m`]] : [];
  if (battleView.rules.hasCloaks) sensors.push(['Sees cloaks within', `${type.sensors.detection} m`]);
  return {
    Orders: isActive ? orders.map((order) => [order.tag, termsOf(battleView, order)]) : [],
    Cargo: cargoFacts(battleView, unit),
    Perks: battleView.isPresent(unit) ? lasting : [],
    Weapons: guns.map((gun, number) => {
      const { id, weapon } = gun;
      const mount = units.firstMount[unit] + number;
      const ammo = mounts.ammo[mount] < 0 ? '' : `${mounts.ammo[mount]} of ${weapon.ammo} left`;
      return [
        `${id}: ${displayName(weapon)}`,
        mounts.working[mount]
          ? (progressOf(battleView, unit, gun, mount) ?? holdOf(battleView, unit, mount) ?? ammo)
          : 'lost',
        demandsOf(gun),
      ];
    }),
    'Rate of fire': deck ? guns.map(({ id }, gun) => [id, firingOf(battleView, unit, gun)]) : [],
    Hangars: type.hangars.map(({ ship }, number) => {
      const row = units.firstHangar[unit] + number;
      const aboard = hangars.stock[row] + hangars.stowed[row];
      return [displayName(battleView.setup.ships[ship]), `${hangars.out[row]} out, ${aboard} aboard`];
    }),
    'Launched craft': launchedOf(battleView, unit),
    Role: writtenRole ? [[capitalised(writtenRole), '']] : [],
    Skills: [
      ['Weaponry', percent(units.weaponry[unit])],
      ['Tactics', percent(units.tactics[unit])],
    ],
    Sensors: sensors,
    'Death blast': deathBlastOf(battleView.hullOf(unit)),
  };
}

/** What its commander has it doing, and why. */
function CommandersWord({ battleView, unit }: UnitProps): ReactNode {
  const group = groupsWith(battleView, [unit]).at(0);
  if (!group && !isHandedOver(battleView, unit)) return null;
  return (
    <div className="facts" role="group" aria-label="Commander">
      <h3 className="faint">
        Under {describeCommander(levelOf(battleView, battleView.units.faction[unit]))}
      </h3>
      <p>{group ? explainGroup(battleView, group) : whyUnplanned(battleView, unit)}</p>
    </div>
  );
}

/** All that is known of the clicked unit. */
export function UnitCard({ battleView, unit }: UnitProps): ReactNode {
  return (
    <section className="card unit-card" aria-label="Unit" tabIndex={0}>
      <header>
        <div className="two-lines">
          <strong role="heading" aria-level={2}>
            {battleView.nameOf(unit)}{' '}
            {battleView.commanders.has(unit) && <span className="badge warning">command</span>}
          </strong>
          <span className="faint">
            {designOf(battleView, unit)}, {doingOf(battleView, unit)}
          </span>
        </div>
        <IconButton icon={X} label="Close" onClick={() => inspectUnit(undefined)} />
      </header>
      <CommandersWord battleView={battleView} unit={unit} />
      <Stores battleView={battleView} unit={unit} />
      <Sections battleView={battleView} unit={unit} />
      <Hold battleView={battleView} unit={unit} />
      {Object.entries(factsOf(battleView, unit)).map(
        ([title, facts]) =>
          facts.length > 0 && (
            <div key={title} className="facts" role="group" aria-label={title}>
              <h3 className="faint">{title}</h3>
              {facts.map(([name, value, note], index) => (
                <Fragment key={index}>
                  <p>
                    <span className="path">{name}</span> <span className="faint">{value}</span>
                  </p>
                  {note && <p className="faint gun-note">{note}</p>}
                </Fragment>
              ))}
            </div>
          ),
      )}
    </section>
  );
}
