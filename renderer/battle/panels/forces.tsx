import type { ReactNode } from 'react';
import { displayName } from '../../../core/content/definitions/common';
import { ACTIVE } from '../../../core/sim/state';
import { Meter } from '../../ui/meter';
import { Purse } from '../market/purse';
import type { Showing } from '../showing';
import { Objectives } from './objectives';

/** Each faction's strength, and the objectives. Launched craft are counted apart, or every launch would add strength. */
export function Forces({ showing }: { showing: Showing }): ReactNode {
  const { units } = showing.frame;
  const { scenario } = showing.setup;
  const forces = scenario.factions.map((faction) => ({
    faction,
    units: 0,
    active: 0,
    craft: 0,
    worth: 0,
    left: 0,
  }));
  for (let unit = 0; unit < units.count; unit++) {
    const force = forces[units.faction[unit]];
    if (units.carrier[unit] >= 0) {
      force.craft += Number(units.status[unit] === ACTIVE && !showing.isStowed(unit));
      continue;
    }
    const worth = showing.hullOf(unit).type.cost || 1;
    force.units++;
    force.worth += worth;
    if (units.status[unit] !== ACTIVE) continue;
    force.active++;
    force.left += worth * showing.conditionOf(unit);
  }
  return (
    <section className="card forces" aria-label="Forces" tabIndex={0}>
      {forces.map(
        ({ faction, ...force }, index) =>
          force.units + force.craft > 0 && (
            <Meter
              key={faction.id}
              label={`${displayName(faction)}${index === showing.rules.player ? ' (you)' : ''}`}
              detail={`${force.active} of ${force.units}${force.craft > 0 ? `, ${force.craft} craft` : ''}`}
              share={force.left / (force.worth || 1)}
              color={showing.colors[index]}
            />
          ),
      )}
      <Purse showing={showing} />
      {showing.rules.plan.objectives.length > 0 && <Objectives showing={showing} />}
    </section>
  );
}
