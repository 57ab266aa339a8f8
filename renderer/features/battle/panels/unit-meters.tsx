import { Fragment, type ReactNode } from 'react';
import { TURN } from '../../../../core/math/trig';
import type { Hull } from '../../../../core/sim/hull';
import { INK } from '../../../canvas/colors';
import { Meter } from '../../../ui/meter';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { percentRoundedUp } from '../../../../core/number-text';

export interface UnitProps {
  battleView: BattleView;
  unit: number;
}

const SIDES = ['fore', 'starboard', 'aft', 'port'];

/** Such as "Shield, 120° fore". */
export function shieldLabelOf({ shieldArc, type }: Hull): string {
  if (!shieldArc) return 'Shield';
  return `Shield, ${type.shield.arc}° ${SIDES.at(Math.round((shieldArc.facing / TURN) * SIDES.length))}`;
}

export function Stores({ battleView, unit }: UnitProps): ReactNode {
  const { shield, energy, crew } = battleView.frame.units;
  const { type, deck, battery } = battleView.hullOf(unit);
  const usesEnergy = type.abilities.length + battery.powered.length > 0;
  const stores = [
    [shieldLabelOf(battleView.hullOf(unit)), shield[unit], type.shield.capacity, INK.shield],
    ['Energy', energy[unit], usesEnergy ? type.energy.capacity : 0, INK.energy],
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

export function Sections({ battleView, unit }: UnitProps): ReactNode {
  const { units, modules } = battleView.frame;
  const hull = battleView.hullOf(unit);
  return hull.sections.map(({ id }, section) => {
    const share = battleView.conditionOf(unit, section);
    return (
      <Fragment key={id}>
        <Meter label={id} detail={percentRoundedUp(share)} share={share} color={battleView.colorOf(unit)} />
        <div className="modules">
          {hull.modules.map((module, number) => {
            const left = modules.health[units.firstModule[unit] + number] / module.health;
            const state = left <= 0 ? 'lost' : left < 1 ? 'warning' : '';
            return (
              module.section === section && (
                <span key={module.id} className={`badge ${state}`} title={module.kind}>
                  {module.id} {left <= 0 ? 'lost' : left < 1 && percentRoundedUp(left)}
                </span>
              )
            );
          })}
        </div>
      </Fragment>
    );
  });
}
