import type { ReactNode } from 'react';
import { displayName } from '../../../../core/content/definitions/common';
import { describeHeadCount, headCountOf } from '../../../../core/report/summary/head-count';
import { ACTIVE } from '../../../../core/sim/state';
import { Meter } from '../../../ui/meter';
import { Purse } from '../market/purse';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { Objectives } from './objectives';

/** Each faction's strength, and the objectives. */
export function Forces({ battleView }: { battleView: BattleView }): ReactNode {
  const { units } = battleView.frame;
  const forces = battleView.setup.scenario.factions.map((faction, number) => ({
    faction,
    ...headCountOf(units, number),
    worth: 0,
    left: 0,
  }));
  for (let unit = 0; unit < units.count; unit++) {
    if (units.carrier[unit] >= 0) continue;
    const force = forces[units.faction[unit]];
    const worth = battleView.hullOf(unit).type.cost || 1;
    force.worth += worth;
    if (units.status[unit] === ACTIVE) force.left += worth * battleView.conditionOf(unit);
  }
  return (
    <section className="card forces" aria-label="Forces" tabIndex={0}>
      {forces.map(
        ({ faction, ...force }, index) =>
          force.units + force.craft > 0 && (
            <Meter
              key={faction.id}
              label={`${displayName(faction)}${index === battleView.rules.player ? ' (you)' : faction.commander === 'none' ? '' : ` (${faction.commander})`}`}
              detail={describeHeadCount(force)}
              share={force.left / (force.worth || 1)}
              color={battleView.colors[index]}
            />
          ),
      )}
      <Purse battleView={battleView} />
      {battleView.rules.plan.objectives.length > 0 && <Objectives battleView={battleView} />}
    </section>
  );
}
