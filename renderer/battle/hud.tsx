import { Circle, CircleCheck, Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { displayName } from '../../core/content/definitions/common';
import { describeConditions } from '../../core/scenario/conditions';
import { ACTIVE, STATUSES } from '../../core/sim/state';
import type { Showing } from './showing';
import { useBattle } from './store';

const MESSAGE_SECONDS = 10;

function Meter({
  label,
  detail,
  share,
  color,
}: {
  label: string;
  detail: string;
  share: number;
  color: string;
}): ReactNode {
  return (
    <div className="meter">
      <span>{label}</span>
      <span className="faint">{detail}</span>
      <div>
        <div style={{ width: `${share * 100}%`, background: color }} />
      </div>
    </div>
  );
}

function Forces({ showing }: { showing: Showing }): ReactNode {
  const { units, objectives } = showing.frame;
  const { scenario } = showing.setup;
  const forces = scenario.factions.map((faction) => ({ faction, units: 0, active: 0, worth: 0, left: 0 }));
  for (let unit = 0; unit < units.count; unit++) {
    const force = forces[units.faction[unit]];
    const worth = showing.hullOf(unit).type.cost || 1;
    force.units++;
    force.worth += worth;
    if (units.status[unit] !== ACTIVE) continue;
    force.active++;
    force.left += worth * showing.conditionOf(unit);
  }
  return (
    <section className="card forces" aria-label="Forces">
      {forces.map(({ faction, ...force }, index) => (
        <Meter
          key={faction.id}
          label={displayName(faction)}
          detail={`${force.active} of ${force.units}`}
          share={force.left / (force.worth || 1)}
          color={showing.colors[index]}
        />
      ))}
      {scenario.objectives.map(({ id, text, kind, conditions }, index) => (
        <p key={id} className="objective">
          {objectives[index] === 'complete' ? (
            <CircleCheck className="good" aria-label="Complete" />
          ) : (
            <Circle aria-label="Open" />
          )}
          <span>
            {text ?? describeConditions(conditions)}{' '}
            {kind !== 'primary' && <span className="faint">{kind}</span>}
          </span>
        </p>
      ))}
    </section>
  );
}

function UnitCard({ showing, unit }: { showing: Showing; unit: number }): ReactNode {
  const { status, target } = showing.frame.units;
  const { type, sections } = showing.hullOf(unit);
  const doing =
    status[unit] === ACTIVE && target[unit] >= 0
      ? `attacking ${showing.nameOf(target[unit])}`
      : STATUSES[status[unit]];
  return (
    <section className="card unit-card" aria-label="Unit">
      <div className="two-lines">
        <strong>{showing.nameOf(unit)}</strong>
        <span className="faint">
          {displayName(type)}, {doing}
        </span>
      </div>
      {sections.map(({ id }, section) => {
        const share = showing.conditionOf(unit, section);
        return (
          <Meter
            key={id}
            label={id}
            detail={`${Math.ceil(share * 100)}%`}
            share={share}
            color={showing.colorOf(unit)}
          />
        );
      })}
    </section>
  );
}

/** What floats over the battle. It renders on the beat, a few times a second. */
export function Hud(): ReactNode {
  const { showing, inspected } = useBattle();
  if (!showing) return null;
  const { briefing } = showing.setup.scenario;
  const messages = [...(briefing ? [{ t: 0, text: briefing }] : []), ...showing.messages];
  return (
    <>
      <Forces showing={showing} />
      {inspected !== undefined && <UnitCard showing={showing} unit={inspected} />}
      <div className="messages" role="log">
        {messages
          .filter(({ t }) => showing.seconds < t + MESSAGE_SECONDS)
          .map(({ t, text }, index) => (
            <p key={`${t} ${index}`} className="card">
              <Radio /> {text}
            </p>
          ))}
      </div>
    </>
  );
}
