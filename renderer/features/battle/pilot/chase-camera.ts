import { clamp } from '../../../../core/math/vector';
import type { BattleView } from '../battle-view';
import { battleCamera } from '../store';
import { chaseOn, shotOf, startChase, type Chase } from './chase';
import { subjectOf, type Seat } from './seat';

const [LEAST_NEARNESS, MOST_NEARNESS] = [0.15, 3];

let filming: { chase: Chase; zoom: number } | undefined;
let nearness = 1;

export function stopChasing(): void {
  filming = undefined;
}

/** Once a frame: moves the battle's camera after the seat. */
export function chaseSeat(battleView: BattleView, seat: Seat, seconds: number): void {
  const view = battleCamera.getState();
  const side = Math.min(view.width, view.height);
  if (side === 0) return;
  const subject = subjectOf(battleView, seat);
  // Whatever has changed the zoom since the last frame was the user.
  if (filming) nearness = clamp((nearness * view.zoom) / filming.zoom, LEAST_NEARNESS, MOST_NEARNESS);
  const chase = chaseOn(
    filming?.chase ?? startChase(subject, view, side * nearness),
    subject,
    seconds,
    matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  const shot = shotOf(chase, side, nearness);
  filming = { chase, zoom: shot.zoom };
  battleCamera.setState(shot);
}
