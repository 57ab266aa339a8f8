import { useEffect, type ReactNode } from 'react';
import { ROLES } from '../../../../core/content/definitions/turret';
import { degrees, wrapAngle } from '../../../../core/math/trig';
import { ROLE_NAMES, roleOfMount } from '../control/weapons/turrets';
import { turretsOn } from './choices';
import { Ammunition, type SeatProps } from './ship-panel';
import { give, shownBattle } from '../../../services/battle/shown';

/** What the turret does once it is back with the ship's AI. A click adds a sort of ship to the end of the list, or takes it off. */
function Priorities({ battleView, seat: { unit } }: SeatProps): ReactNode {
  const { gun } = battleView.frame.player;
  const chosen =
    battleView.roster[unit].priorities?.find((each) => each.gun === gun)?.labels ??
    battleView.hullOf(unit).guns[gun].priority.map(({ key }) => key);
  const classes = battleView.rules.hulls.map(({ labels }) => labels[0]);
  const toggle = (label: string): void => {
    const guns = [{ unit, gun }];
    const priority = chosen.includes(label) ? chosen.filter((each) => each !== label) : [...chosen, label];
    give({ type: 'priority', guns, priority });
    // Priorities count in no other role.
    if (priority.length > chosen.length) give({ type: 'role', guns, role: 'offense' });
  };
  return (
    <div className="chips" role="group" aria-label="Priorities">
      {[...new Set([...classes, ...chosen])].sort().map((label) => (
        <button key={label} aria-pressed={chosen.includes(label)} onClick={() => toggle(label)}>
          {chosen.includes(label) && `${chosen.indexOf(label) + 1}. `}
          {label}
        </button>
      ))}
    </div>
  );
}

export function TurretPanel({ battleView, seat }: SeatProps): ReactNode {
  const { unit, bearing } = seat;
  const { units, player } = battleView.frame;
  const { gun } = player;
  useEffect(() => {
    shownBattle()?.keepRecordsOf([unit]);
    return () => shownBattle()?.keepRecordsOf([]);
  }, [unit]);
  const turrets = turretsOn(battleView, unit);
  const offNose = Math.round(degrees(wrapAngle(bearing - battleView.poseOf(unit).heading)));
  return (
    <section className="card turret-panel" aria-label="Turret">
      <header>
        <strong className="path">
          {seat.gun?.id}, {turrets.indexOf(gun) + 1} of {turrets.length}
        </strong>
        <span className="faint">
          {Math.abs(offNose)}° {offNose < 0 ? 'port' : offNose > 0 ? 'starboard' : 'ahead'}
        </span>
      </header>
      <Ammunition battleView={battleView} unit={unit} guns={[gun]} />
      <h2 className="faint">Role and priorities, once you leave it</h2>
      <div className="chips" role="group" aria-label="Role">
        {ROLES.map((role) => (
          <button
            key={role}
            aria-pressed={role === roleOfMount(battleView, units.firstMount[unit] + gun)}
            onClick={() => give({ type: 'role', guns: [{ unit, gun }], role })}
          >
            {ROLE_NAMES[role]}
          </button>
        ))}
      </div>
      <Priorities battleView={battleView} seat={seat} />
    </section>
  );
}
