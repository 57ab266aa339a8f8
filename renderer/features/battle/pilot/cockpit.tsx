import { useEffect, type ReactNode } from 'react';
import type { Mode } from '../control/mode';
import { inBattle } from '../control/store';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { stopChasing } from './chase-camera';
import { hasTurret } from './choices';
import { ControlKey } from '../../../services/controls/control-key';
import type { ControlId } from '../../../services/controls/controls';
import { fly, leaveSitting } from './flying';
import { useDevice } from '../../../services/controls/device';
import { hands } from './hands';
import { seatOf } from './seat';
import { ShipPanel, type SeatProps } from './ship-panel';
import { TargetPanel } from './target-panel';
import { TurretPanel } from './turret-panel';
import { warningFor } from './warning';
import { isInThePast, setFollowing } from '../../../services/battle/shown';

function Hints({ battleView, seat: { unit, isTurret } }: SeatProps): ReactNode {
  const isPad = useDevice((state) => state.isPad);
  const { guns } = battleView.hullOf(unit);
  const ordnance = [guns.some(({ guided }) => guided) && 'missiles', guns.some(({ laid }) => laid) && 'mines']
    .filter(Boolean)
    .join(', ');
  const hints: [isShown: boolean, keys: string | ControlId[], effect: string][] = [
    [true, isPad ? 'Right stick' : 'Mouse', isTurret ? 'aim' : 'steer'],
    [!isTurret, isPad ? 'Left stick' : ['thrust', 'strafe-left', 'reverse', 'strafe-right'], 'fly'],
    [!isTurret, ['brake'], 'brake'],
    [isTurret || guns.some(({ guided, laid }) => !guided && !laid), ['guns'], 'fire'],
    [!isTurret && ordnance !== '', ['missiles'], ordnance],
    [hasTurret(battleView, unit), ['next-turret'], isTurret ? 'next turret' : 'turret'],
    [true, ['next-ship'], 'next ship'],
  ];
  return (
    <p className="seat-keys seat-hints" role="note" aria-label="Keys">
      {hints.map(
        ([isShown, keys, effect]) =>
          isShown && (
            <span key={effect}>
              {typeof keys === 'string' ? (
                <kbd>{keys}</kbd>
              ) : (
                keys.map((id) => <ControlKey key={id} id={id} />)
              )}{' '}
              {effect}
            </span>
          ),
      )}
    </p>
  );
}

function Warning({ battleView, seat: { unit } }: SeatProps): ReactNode {
  return (
    <p className="seat-warning" role="status">
      {warningFor(battleView, unit)}
    </p>
  );
}

function Instruments(props: SeatProps): ReactNode {
  return (
    <>
      <TargetPanel {...props} />
      {props.seat.isTurret && <TurretPanel {...props} />}
    </>
  );
}

/** The flying keys are taken for as long as it is mounted. */
function Keys({ battleView }: { battleView: BattleView }): ReactNode {
  useEffect(() => {
    // A hidden window has no next frame in which to let go.
    const stopListening = hands.listen(inBattle((now) => fly(now, 0)));
    return () => {
      stopListening();
      leaveSitting();
      stopChasing();
      setFollowing(true);
    };
  }, []);
  // After a seek, the simulation holds whatever stick was recorded.
  useEffect(leaveSitting, [battleView]);
  const seat = seatOf(battleView);
  return seat && !isInThePast() && <Hints battleView={battleView} seat={seat} />;
}

function seated(Panel: (props: SeatProps) => ReactNode) {
  return function Seated({ battleView }: { battleView: BattleView }): ReactNode {
    const seat = seatOf(battleView);
    return seat && <Panel battleView={battleView} seat={seat} />;
  };
}

/** The panels of a pilot or a gunner. */
export const COCKPIT: Mode['panels'] = {
  left: seated(ShipPanel),
  right: seated(Instruments),
  top: seated(Warning),
  bottom: Keys,
};
