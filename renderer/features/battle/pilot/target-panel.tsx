import type { ReactNode } from 'react';
import { distance } from '../../../../core/math/vector';
import { INK } from '../../../canvas/colors';
import { Meter } from '../../../ui/meter';
import { percentRoundedUp } from '../../../../core/number-text';
import { ControlKey } from '../../../services/controls/control-key';
import { shieldLabelOf } from '../panels/unit-meters';
import { Design } from './design';
import { leadOf } from './seat';
import type { SeatProps } from './ship-panel';

function Particulars({ battleView, seat }: SeatProps): ReactNode {
  const { target, origin } = seat;
  const { shield } = battleView.hullOf(target);
  const shielded = battleView.frame.units.shield[target] / shield;
  const condition = battleView.conditionOf(target);
  const lead = leadOf(battleView, seat);
  return (
    <>
      <header>
        <strong className="path">{battleView.nameOf(target)}</strong>
        <span className="faint">
          {Math.round(distance(origin, battleView.poseOf(target)))} m
          {lead?.isTooNear ? ', too near' : lead?.inRange && ', in range'}
        </span>
      </header>
      <Design battleView={battleView} unit={target} />
      {shield > 0 && (
        <Meter
          label={shieldLabelOf(battleView.hullOf(target))}
          detail={percentRoundedUp(shielded)}
          share={shielded}
          color={INK.shield}
        />
      )}
      <Meter
        label="Hull"
        detail={percentRoundedUp(condition)}
        share={condition}
        color={battleView.colorOf(target)}
      />
    </>
  );
}

export function TargetPanel({ battleView, seat }: SeatProps): ReactNode {
  const isLocked = battleView.frame.player.lock >= 0;
  return (
    <section className="card target-panel" aria-label="Target">
      {seat.target >= 0 && <Particulars battleView={battleView} seat={seat} />}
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
