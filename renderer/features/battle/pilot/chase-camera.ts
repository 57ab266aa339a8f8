import { clamp } from '../../../../core/math/vector';
import type { BattleView } from '../../../services/battle/view/battle-view';
import { chaseOn, shotOf, startChase, type Chase } from './chase';
import { chaseSubjectOf, type Seat } from './seat';
import { battleCamera, battleStore } from '../../../services/battle/shown';

const [LEAST_NEARNESS, MOST_NEARNESS] = [0.15, 3];

const chasing = battleStore<{ filming?: { chase: Chase; zoom: number } }>({});
/** How near the player likes the camera, in any battle. */
let nearness = 1;

export function stopChasing(): void {
  chasing.setState({ filming: undefined });
}

/** Once a frame: moves the battle's camera after the seat. */
export function chaseSeat(battleView: BattleView, seat: Seat, seconds: number): void {
  const view = battleCamera.getState();
  const side = Math.min(view.width, view.height);
  if (side === 0) return;
  const subject = chaseSubjectOf(battleView, seat);
  const { filming } = chasing.getState();
  // Whatever has changed the zoom since the last frame was the user.
  if (filming) nearness = clamp((nearness * view.zoom) / filming.zoom, LEAST_NEARNESS, MOST_NEARNESS);
  const chase = chaseOn(
    filming?.chase ?? startChase(subject, view, side * nearness),
    subject,
    seconds,
    matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  const shot = shotOf(chase, side, nearness);
  chasing.setState({ filming: { chase, zoom: shot.zoom } });
  battleCamera.setState(shot);
}
