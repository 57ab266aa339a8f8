import type { ReactNode } from 'react';
import { distance } from '../../../../core/math/vector';
import { INK } from '../../../canvas/colors';
import { Meter } from '../../../ui/meter';
import { percent } from '../panels/wording';
import { ControlKey } from './control-key';
import { leadOf } from './seat';
import type { SeatProps } from './ship-panel';

function Particulars({ showing, seat }: SeatProps): ReactNode {
  const { target, origin } = seat;
  const { shield } = showing.hullOf(target);
  const shielded = showing.frame.units.shield[target] / shield;
  const condition = showing.conditionOf(target);
  return (
    <>
      <header>
        <strong className="path">{showing.nameOf(target)}</strong>
        <span className="faint">
          {Math.round(distance(origin, showing.poseOf(target)))} m
          {leadOf(showing, seat)?.inRange && ', in range'}
        </span>
      </header>
      {shield > 0 && <Meter label="Shield" detail={percent(shielded)} share={shielded} color={INK.shield} />}
      <Meter label="Hull" detail={percent(condition)} share={condition} color={showing.colorOf(target)} />
    </>
  );
}

export function TargetPanel({ showing, seat }: SeatProps): ReactNode {
  const isLocked = showing.frame.player.lock >= 0;
  return (
    <section className="card target-panel" aria-label="Target">
      {seat.target >= 0 && <Particulars showing={showing} seat={seat} />}
      <p className="seat-keys">
        <span>{isLocked ? 'Locked' : seat.target >= 0 ? 'Crew’s choice' : 'No target'}</span>
        <span>
          <ControlKey id="next-target" /> next
        </span>
        <span>
          <ControlKey id={isLocked ? 'crew-target' : 'aimed-target'} /> {isLocked ? 'release' : 'aimed'}
        </span>
      </p>
    </section>
  );
}
