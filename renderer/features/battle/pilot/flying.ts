import { distance, type Point } from '../../../../core/math/vector';
import { toTable } from '../../../canvas/camera';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { after, aimedTarget, enemiesByDistance, hasTurret, turretsOn } from './choices';
import { ABILITY_CONTROLS, type ControlId } from '../../../services/controls/controls';
import { isTilted } from '../../../services/controls/gamepad';
import { hands } from './hands';
import { along, bearingTo, leadOf, seatOf, chaseSubjectOf, type Seat } from './seat';
import { axisOf, stickOf } from './stick';
import { countDown, isCountingDown, startCountdown } from '../../../services/battle/countdown';
import { canFly } from '../../../services/battle/view/best-to-fly';
import { battleCamera, battleStore, give, isInThePast, shownBattle } from '../../../services/battle/shown';

const ORIGIN = { x: 0, y: 0 };
/** How fast the turning keys move a gunner's look, in radians a second. */
const LOOK_RATE = 1.2;

/** What is remembered for as long as the player stays in one seat. */
const seated = battleStore<{ sitting?: { id: string; bearing: number; sent?: string } }>({});

export function leaveSitting(): void {
  seated.setState({ sitting: undefined });
}

/** The point on the table at which the player looks. In a recording, it is where the recorded player looked. */
export function lookOf(battleView: BattleView, seat: Seat): Point {
  if (isInThePast()) {
    const { x, y } = battleView.poseOf(seat.unit);
    const { aimX, aimY } = battleView.frame.player.stick;
    return { x: x + aimX, y: y + aimY };
  }
  if (hands.aimsBy === 'mouse' && hands.pixel) return toTable(battleCamera.getState(), hands.pixel);
  const lead = leadOf(battleView, seat);
  // A pilot whose keys are busy with the helm cannot aim turrets too.
  if (lead && hands.aimsBy === 'keys' && !seat.isTurret && !seat.gun?.fixed) return lead;
  const reach = chaseSubjectOf(battleView, seat).reach * 0.8;
  return along(
    seat.origin,
    seated.getState().sitting?.bearing ?? seat.bearing,
    lead ? Math.min(reach, distance(lead, seat.origin)) : reach,
  );
}

export function board(
  battleView: BattleView,
  unit: number | undefined,
  isTurret: boolean,
  gun?: number,
): void {
  const { player } = battleView.frame;
  if (unit === undefined) return;
  const turret = isTurret ? (gun ?? turretsOn(battleView, unit)[0]) : -1;
  if (unit !== player.unit || turret !== player.gun)
    give({ type: 'seat', seat: isTurret ? 'turret' : 'pilot', unit, gun: turret });
}

/** Does what one press of a control does. Those that are held do nothing here. */
function act(battleView: BattleView, control: ControlId): void {
  const seat = seatOf(battleView);
  if (!seat) return;
  const { unit, isTurret } = seat;
  const lock = (target: number | undefined): void => give({ type: 'lock', target: target ?? -1 });
  const ability = ABILITY_CONTROLS.findIndex((id) => id === control);
  if (ability >= 0) return give({ type: 'ability', number: ability });
  switch (control) {
    case 'next-target':
    case 'previous-target':
      return lock(
        after(enemiesByDistance(battleView, seat), seat.target, control === 'next-target' ? 1 : -1),
      );
    case 'aimed-target':
      return lock(aimedTarget(battleView, seat, lookOf(battleView, seat)));
    case 'crew-target':
      return lock(-1);
    case 'next-ship': {
      const ships = battleView.present.filter((ship) => (isTurret ? hasTurret : canFly)(battleView, ship));
      return ships.length > 1 ? board(battleView, after(ships, unit), isTurret) : undefined;
    }
    case 'next-turret': {
      const gun = after(turretsOn(battleView, unit), battleView.frame.player.gun);
      return gun === undefined ? undefined : board(battleView, unit, true, gun);
    }
    case 'seated-pause':
      return shownBattle()?.togglePause();
    default:
  }
}

/** Choosing a ship starts a countdown again, and any other control but pausing skips it. */
function noteInCountdown(control: ControlId): void {
  const battle = shownBattle();
  if (!battle || !isCountingDown(battle) || control === 'seated-pause') return;
  if (control === 'next-ship') startCountdown(battle);
  else if (!battle.playback.getState().paused) countDown(battle);
}

/** Once a frame: turns what the hands do into commands. The stick is sent only when it has changed. */
export function fly(battleView: BattleView, seconds: number): void {
  const presses = hands.poll();
  const seat = seatOf(battleView);
  if (!seat || isInThePast() || battleView.frame.summary) return leaveSitting();
  const { id } = chaseSubjectOf(battleView, seat);
  let { sitting } = seated.getState();
  if (sitting?.id !== id) seated.setState({ sitting: (sitting = { id, bearing: seat.bearing }) });
  const isHeld = (control: ControlId): boolean => hands.isHeld(control) || presses.includes(control);
  const pose = battleView.poseOf(seat.unit);

  const turn = axisOf(isHeld, 'steer-left', 'steer-right');
  const tilt = [hands.pad.aim, hands.pad.move].find(isTilted);
  if (hands.aimsBy === 'mouse') sitting.bearing = bearingTo(seat.origin, lookOf(battleView, seat));
  if (turn !== 0) hands.aimsBy = 'keys';
  if (tilt) sitting.bearing = bearingTo(ORIGIN, tilt);
  else if (seat.isTurret) sitting.bearing += turn * LOOK_RATE * seconds;
  else if (hands.aimsBy === 'keys') sitting.bearing = seat.bearing;

  const { x, y } = lookOf(battleView, seat);
  // Only the mouse aims what has no use for an aim, so that a pilot's keys send nothing while they are still.
  const isAiming = hands.aimsBy !== 'keys' || !seat.gun?.fixed;
  const look = isAiming ? { x: x - pose.x, y: y - pose.y } : ORIGIN;
  const stick = stickOf(
    seat.isTurret
      ? {
          isHeld: (control) => control === 'guns' && (isHeld('guns') || isHeld('missiles')),
          move: ORIGIN,
          look,
          steersByLook: false,
        }
      : { isHeld, move: hands.pad.move, look, steersByLook: hands.aimsBy !== 'keys' },
    pose.heading,
  );
  const text = JSON.stringify(stick);
  if (text !== sitting.sent) give(stick);
  sitting.sent = text;
  for (const control of presses) {
    noteInCountdown(control);
    act(battleView, control);
  }
}
